"""Regular expressions that are compiled when they are first used: most pages need few, and a new process is quicker."""

import re
from typing import Any, cast


class _Waiting:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self.flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self.flags), name)
        setattr(self, name, found)  # from now on it costs what the compiled pattern's own does
        return found


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Waiting(source, flags))

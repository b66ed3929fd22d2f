"""Finds the pages."""

import os
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

PAGE_SUFFIX = re.compile(r"\.(?:html?|xhtml|mht(?:ml)?)(?:\.gz)?\Z", re.IGNORECASE)
STDIN = "-"
_PLAIN_IN_A_PATH = "/!$&'()*+,;=:@"
_NO_PAGES = "the folder has no .html, .htm, .xhtml, .mhtml or .mht files"


class Input(NamedTuple):
    name: str  # as the user would write it
    relative: str  # to be mirrored in the output folder
    problem: str = ""
    is_in_folder: bool = False

    def address(self, given: str) -> str:
        """Return its own address, from that of the file or the folder that was named."""
        if not self.is_in_folder:
            return given
        path = re.sub(r"(?i)\.gz\Z", "", self.relative).replace(os.sep, "/")
        return f"{re.split('[?#]', given)[0].removesuffix('/')}/{quote(os.fsencode(path), _PLAIN_IN_A_PATH)}"


def find_inputs(paths: list[str], is_output: Callable[[str], bool]) -> list[Input]:
    """A file that is named is always read. One that lies in a folder is not, if this command wrote it."""
    inputs: list[Input] = []
    for path in paths:
        if path != STDIN and os.path.isdir(path):
            inputs += list(_in_folder(path, is_output)) or [Input(path, "", _NO_PAGES)]
        else:
            inputs.append(Input(path, "stdin" if path == STDIN else os.path.basename(path)))
    return inputs


def _in_folder(top: str, is_output: Callable[[str], bool]) -> Iterator[Input]:
    errors: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=errors.append):
        folders.sort()
        for name in sorted(filter(PAGE_SUFFIX.search, files)):
            path = os.path.join(folder, name)
            if os.path.exists(path) and not os.path.isfile(path):
                # Reading a pipe or a device that merely lies in the folder could wait for ever.
                yield Input(path, "", "not a regular file")
            elif not is_output(path):
                yield Input(path, os.path.relpath(path, top), is_in_folder=True)
    yield from (Input(error.filename, "", error.strerror or "cannot be read") for error in errors)

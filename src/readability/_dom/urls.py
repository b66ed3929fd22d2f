"""URLs, resolved as a browser resolves them."""

import re
from dataclasses import dataclass

from .._errors import LimitError
from . import js
from .limits import BASE_PER_ADDRESS, MAX_BASE_GAIN, MAX_BASE_WORK
from .page import Page
from .regexes import pattern

VIDEOS = pattern(
    r"//(?:www\.)?(?:(?:dailymotion|youtube|youtube-nocookie|player\.vimeo|v\.qq)\.com"
    r"|(?:archive|upload\.wikimedia)\.org|player\.twitch\.tv)",
    re.IGNORECASE | re.ASCII,
)
_NORMAL = pattern(r"https?://(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,20}/[A-Za-z0-9/._~=&?,+:@;-]*")
_RUN = pattern(f"{js.NOT_SPACE}+")
_AFTER_URL = pattern(f"(?:{js.SPACE}++[0-9.]++[xw])?{js.SPACE}*+(?:,|\\Z)")


def join(base: str | None, url: str) -> str | None:
    """`new URL(url, base).href`, or None where that throws."""
    if _NORMAL.fullmatch(url) and "/." not in url and "xn--" not in url:  # most are, and stay as they are
        return url
    import ada_url

    try:
        joined = ada_url.join_url(base or "about:blank", url)
    except ValueError:
        return None
    # ada escapes a caret in a path; the URL parser of upstream's reference run does not.
    return joined.replace("%5E", "^") if "^" in url and "%5E" not in url else joined


def is_url(text: str) -> bool:
    import ada_url

    return ada_url.check_url(text)


@dataclass(slots=True)
class Resolver:
    base: str | None
    keeps_fragments: bool  # a `#fragment` stays in the page unless a <base> points elsewhere
    _addresses: int = 0
    _gain: int = 0

    @classmethod
    def of(cls, page: Page, url: str | None, *, heed_base: bool = True) -> "Resolver":
        if url is None:
            url = page.roots[0].getroottree().docinfo.URL
            # After `parse(file)` lxml reports a path, and on Windows that looks like a URL.
            url = url if url and "://" in url and is_url(url) else None
        own = url and join(None, url)
        hrefs = (base.get("href") for base in page.find("base") if heed_base)
        href = next((href for href in hrefs if href is not None), None)
        base = own if href is None else join(own, href) or own
        return cls(base, base == own)

    def resolve(self, url: str) -> str:
        if self.keeps_fragments and url.startswith("#"):
            return url
        resolved = join(self.base, url) or url
        if self.base is not None:
            self._count(len(self.base), len(resolved) - len(url))
        return resolved

    def _count(self, base: int, gain: int) -> None:
        self._addresses += 1
        self._gain += min(max(gain, 0), base)
        if self._gain > MAX_BASE_GAIN + BASE_PER_ADDRESS * self._addresses or base * self._addresses > MAX_BASE_WORK:
            raise LimitError(
                f"the page's base address of {base:,} characters is past the limit for {self._addresses:,} links"
            )

    def resolve_srcset(self, srcset: str) -> str:
        """Resolve what upstream's `srcsetUrl` pattern takes for URLs, without its backtracking."""
        parts: list[str] = []
        done = position = 0
        while run := _RUN.search(srcset, position):
            start, end = run.span()
            if after := _AFTER_URL.match(srcset, end):
                position = after.end()
            elif (comma := srcset.rfind(",", start + 1, end)) != -1:
                end, position = comma, comma + 1
            else:
                position = end
                continue
            parts += (srcset[done:start], self.resolve(srcset[start:end]))
            done = end
        return "".join(parts) + srcset[done:]

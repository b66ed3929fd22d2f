"""The real addresses of pictures."""

import re

_LAZY_NAME = re.compile(
    r"data-(?:[a-z]+-)*(?:src|original|lazy|lazyload|echo|url|image|img|full|hi-?res)(?:-(?:src|url))?"
)
_LAZY_SET = re.compile(r"data-(?:[a-z]+-)*(?:srcset|original-set)")
_USUAL_NAMES = ("data-src", "data-lazy-src", "data-original")
_PLACEHOLDER = re.compile(
    r"^data:|^about:|blank|spacer|placeholder|pixel|lazy|loading|transparent|empty|gr[ae]y\.|1x1", re.IGNORECASE
)
_ADDRESS = re.compile(r"(?!data:)[^\s{}\[\]<>\"./]*+[./][^\s{}<>\"]++")


def load_lazy_image(attrs: dict[str, str]) -> None:
    """Give an `<img>`, `<source>` or `<iframe>` the address that a script would have given it."""
    waiting = not attrs.get("src", "").strip() or _PLACEHOLDER.search(attrs["src"][:300]) is not None
    found = False
    for name, value in list(attrs.items()):
        if not name.startswith("data-") or len(name) > 40:
            continue
        if _LAZY_SET.fullmatch(name) and value.strip():
            attrs["srcset"] = value
        elif (name in _USUAL_NAMES or (waiting and not found and _LAZY_NAME.fullmatch(name))) and _ADDRESS.fullmatch(
            value.strip()
        ):
            attrs["src"], found = value.strip(), True
    if attrs.get("srcset", "").startswith("data:"):
        del attrs["srcset"]
    if waiting and not found and "src" in attrs and (candidates := attrs.get("srcset", "").split(maxsplit=1)):
        attrs["src"] = candidates[0].rstrip(",")

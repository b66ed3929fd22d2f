"""`_fixLazyImages`: gives an image the address that a script would have given it."""

import re

from .._dom import js
from .._dom.index import Index
from .._dom.node import Node
from .._dom.urls import join
from .patterns import has_image_name

_S = f"{js.SPACE}*+"
_BASE64 = re.compile(f"data:{_S}([^{js.WHITESPACE};,]++){_S};{_S}base64{_S},", re.IGNORECASE | re.ASCII)
_SRCSET = re.compile(f"\\.(?:jpg|jpeg|png|webp){js.SPACE}++[0-9]")
_EXTENSION = re.compile(r"\.(?:jpg|jpeg|png|webp)")
_SPACE = re.compile(js.SPACE)
_MIN_BASE64 = 133  # 100 bytes: anything smaller is a placeholder


def fix_lazy_images(index: Index) -> None:
    images = index.find("img", "picture")
    with_image = index.holders(images)
    for node in images + index.find("figure"):
        if node.tag == "img" and not _needs_address(node.attrs):
            continue
        for name, value in list(node.attrs.items()):
            if name in ("src", "srcset", "alt") or not (target := _attribute_for(value)):
                continue
            if node.tag != "figure":
                node.attrs[target] = value
            elif node not in with_image:
                index.add(node, Node("img", {target: value}, []))
                break


def _needs_address(attrs: dict[str, str]) -> bool:
    src = attrs.get("src", "")
    if "data:" in src[:200].lower() and (found := _BASE64.match(src := join(None, src) or src)):
        if found[1] == "image/svg+xml":
            return False
        tiny = len(src) - found.end() < _MIN_BASE64
        if tiny and any(has_image_name(value) for name, value in attrs.items() if name != "src"):
            del attrs["src"]
    # `img.src` is the resolved address, so even an empty attribute counts.
    has_address = "src" in attrs or attrs.get("srcset", "") not in ("", "null")
    return not has_address or "lazy" in attrs.get("class", "").lower()


def _attribute_for(value: str) -> str | None:
    if _SRCSET.search(value):
        return "srcset"
    value = js.trim(value)
    return "src" if _EXTENSION.search(value, 1) and not _SPACE.search(value) else None

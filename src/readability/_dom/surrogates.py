"""Trees that cannot be read: a recovering XML parser stores `&#xD800;`, and lxml then raises on reading it."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from lxml import etree

from .._errors import ReadabilityError
from .node import Element
from .patterns import pattern

_UNWRITABLE = pattern("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def writable(text: str | None) -> str | None:
    """lxml reads some characters that it refuses to write."""
    return text and _UNWRITABLE.sub(" ", text)


def has_surrogates(top: Element) -> bool:
    if isinstance(top.getroottree().parser, etree.HTMLParser):
        return False  # it has put U+FFFD for each
    try:
        etree.tostring(top, encoding=str)
    except UnicodeDecodeError:
        return True
    return False


def readable_copy(top: Element) -> Element:
    """Return a copy with U+FFFD for each lone surrogate."""
    copy = deepcopy(top)
    try:
        for element in copy.iter():
            for name in ("text", "tail"):
                _mend(partial(getattr, element, name), partial(setattr, element, name))
            if isinstance(element.tag, str):
                for name in element.keys():  # noqa: SIM118
                    _mend(partial(element.get, name), partial(element.set, name))
    except ValueError:
        raise ReadabilityError("the tree has a lone surrogate in a name; pass the page as a str or bytes") from None
    return copy


def _mend(read: Callable[[], object], write: Callable[[str], None]) -> None:
    try:
        read()
    except UnicodeDecodeError as error:
        write(_UNWRITABLE.sub("\ufffd", error.object.decode(errors="surrogatepass")))

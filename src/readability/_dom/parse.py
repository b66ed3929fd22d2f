"""From a str or bytes to lxml's tree, with what only the source can tell."""

import re

from lxml import etree

from .._errors import LimitError
from .limits import MAX_DEPTH, check_markup, check_size
from .node import Element
from .open_divs import ignored_end_tags, parse_closing_divs
from .sniff import binary_kind

_ERR_RESOURCE_LIMIT = 114  # lxml 6.0 has no name for it
_SURROGATE = re.compile("[\ud800-\udfff]")
# Comments and raw text are matched too, so that a tag quoted in them is passed over.
_ROOT_TAGS = re.compile(
    rb"""<(?:!--.*?(?:-->|\Z)|(script|style|textarea|title|iframe)[\s>].*?(?:</\1|\Z)
    |(html|body)(\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+)?(?:>|.*))""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)

RootAttrs = dict[str, dict[str, str]]


def parse(
    source: str | bytes, encoding: str | None, url: str | None, max_elems: int
) -> tuple[Element | None, RootAttrs]:
    """Return the root, and the attributes of `<html>` and `<body>` if the parser threw any away."""
    data = _to_utf8(source, encoding, url)
    if not data:
        return None, {}
    check_markup(data, max_elems)
    # A parser of its own, since threads would share its error log.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, collect_ids=False)
    root: Element | None = etree.fromstring(data, parser)
    errors = parser.error_log
    messages = "\n".join([error.message for error in errors])
    if any(error.type == _ERR_RESOURCE_LIMIT for error in errors):
        raise LimitError(f"the page nests deeper than the limit of {MAX_DEPTH:,} levels")
    if any(error.type_name == "ERR_NO_MEMORY" for error in errors):
        raise MemoryError("out of memory while parsing the page")
    if ignored := ignored_end_tags(messages):
        del root  # one tree at a time
        root = parse_closing_divs(data, ignored)
    return root, _root_attrs(data) if "misplaced <html" in messages or "misplaced <body" in messages else {}


def _to_utf8(source: str | bytes, encoding: str | None, url: str | None) -> bytes:
    check_size(len(source))
    if isinstance(source, str):
        text = source.removeprefix("\ufeff")
    elif binary_kind(source, encoding):
        return b""
    else:
        from w3lib.encoding import html_to_unicode, resolve_encoding

        # Not every label can be written in a header, but every codec's name can.
        text = html_to_unicode(encoding and f"text/html; charset={resolve_encoding(encoding)}", source, url=url)[1]
    try:
        data = text.encode()
    except UnicodeEncodeError:
        data = _SURROGATE.sub("\ufffd", text).encode()
    if isinstance(source, str):
        check_size(len(data))
    # Browsers drop NUL from text, where libxml2 writes U+FFFD.
    return data.replace(b"\0", b"") if 0 in data else data


def _root_attrs(data: bytes) -> RootAttrs:
    """Merge the attributes of every `<html>` and `<body>` tag. As in jsdom, the last value wins."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    merged: RootAttrs = {"html": {}, "body": {}}
    for _, tag, attrs in _ROOT_TAGS.findall(data):
        if attrs:
            for element in etree.fromstring(b"<p" + attrs + b">", parser).iter("p"):
                merged[tag.decode().lower()].update(element.items())
    return merged

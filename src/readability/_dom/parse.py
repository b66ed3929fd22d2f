"""From a str or bytes to lxml's tree, with what only the source can tell."""

import re

from lxml import etree

from .._errors import LimitError
from .limits import ERR_RESOURCE_LIMIT, MAX_DEPTH, check_markup, check_size
from .node import Element
from .open_divs import ENDS_DIVS, OPTIONAL_ENDS, ignored_end_tags, parse_closing
from .patterns import pattern
from .sniff import binary_kind
from .tags import SWALLOWING

_SURROGATE = pattern("[\ud800-\udfff]")


def _start_tags(*tags: str) -> re.Pattern[bytes]:
    """Comments and raw text are matched too, so that a tag quoted in them is passed over."""
    quoting = r"!--.*?(?:-->|\Z)|(script|style|textarea|title|iframe)[\s>].*?(?:</\1|\Z)"
    attrs = r"""(\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+)?"""
    pattern = rf"<(?:{quoting}|({'|'.join(tags)})(?![\w-]){attrs}(?:/?>|.*))"
    return re.compile(pattern.encode(), re.IGNORECASE | re.DOTALL)


RootAttrs = dict[str, dict[str, str]]


def parse(
    source: str | bytes, encoding: str | None, url: str | None, max_elems: int, *, boundaries: bool = False
) -> tuple[Element | None, RootAttrs]:
    """Return the root, and the attributes of `<html>` and `<body>` if the parser threw any away."""
    data = _to_utf8(source, encoding, url)
    if not data:
        return None, {}
    check_markup(data, max_elems)
    root, errors = _parse(data, comments=boundaries and b'<template id="B:' in data)
    messages = "\n".join([error.message for error in errors])
    if _is_too_deep(errors):  # perhaps only to libxml2, which nests what follows a `<wbr>` or an unclosed element in it
        data = _start_tags(*SWALLOWING).sub(lambda tag: tag[0] + b"</%s>" % tag[2] if tag[2] else tag[0], data)
        root, errors = parse_closing(data, ENDS_DIVS, OPTIONAL_ENDS)
    elif ignored := ignored_end_tags(messages):
        del root  # one tree at a time
        root, errors = parse_closing(data, ignored)
    if _is_too_deep(errors):
        raise LimitError(f"the page nests deeper than the limit of {MAX_DEPTH:,} levels")
    if any(error.type_name == "ERR_NO_MEMORY" for error in errors):
        raise MemoryError("out of memory while parsing the page")
    return root, _root_attrs(data) if "misplaced <html" in messages or "misplaced <body" in messages else {}


def _parse(data: bytes, *, comments: bool = False) -> tuple[Element | None, "etree._ListErrorLog"]:
    # A parser of its own, since threads would share its error log.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=not comments, collect_ids=False)
    return etree.fromstring(data, parser), parser.error_log


def _is_too_deep(errors: "etree._ListErrorLog") -> bool:
    return any(error.type == ERR_RESOURCE_LIMIT for error in errors)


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
    for _, tag, attrs in _start_tags("html", "body").findall(data):
        if attrs:
            check_markup(b"<p" + attrs + b">", 0)
            for element in etree.fromstring(b"<p" + attrs + b">", parser).iter("p"):
                merged[tag.decode().lower()].update(element.items())
    return merged

"""From a str or bytes to lxml's tree, with what only the source can tell."""

import html
import re
from collections import defaultdict

from lxml import etree

from .._errors import LimitError
from .limits import ERR_RESOURCE_LIMIT, MAX_DEPTH, check_markup, check_size
from .node import Element
from .regexes import pattern
from .tags import CELLS, CLOSES_P, RAW_TEXT, SWALLOWING, names

_SURROGATE = pattern("[\ud800-\udfff]")

RootAttrs = dict[str, dict[str, str]]

_MISMATCH = pattern(r"mismatch: (\w+) and ")
ENDS_DIVS = (CLOSES_P | {"button"}) - RAW_TEXT - names("div form hr p table")
OPTIONAL_ENDS = names("dd dt li p td th tr")  # the next one of its kind ends each, whatever is open in it
_SCOPES = RAW_TEXT | names("caption object table td template th")
# What an end tag does not reach past.
_BARRIERS = {"li": _SCOPES | {"ol", "ul"}, "dd": _SCOPES | {"dl"}, "dt": _SCOPES | {"dl"}, "tr": _SCOPES - CELLS}
_COMMENT_REACH = 2000  # how many bytes before an end tag are searched for the start of a comment

# The MIME Sniffing standard's "resource header" and "binary data bytes".
_HEADER_SIZE = 1445
_BINARY_BYTES = frozenset(range(0x20)).difference(b"\t\n\f\r\x1b")
# That standard takes one such byte for proof. Real pages have strays, but of few kinds.
_MOST_STRAY_KINDS = 3
_opens_markup = re.compile(rb"[\0\s]*+<\0*+[!/?A-Za-z]").match  # with NULs, as UTF-16 has them
_PRINTABLE_FORMATS = ("pdf", "ps", "rtf")  # these need have no binary byte

# JSON opens with a bracket too. "<ada@example.com>" and "<your name>" are no tags.
_NOT_PLAIN = re.compile(rb"(?i)\A\s*+[<{\[)]|</\w+>|<(?:a|body|br|div|h\d|hr|html|img|li|meta|p|pre)[\s/>]|&#?\w+;")
_UNDERLINED = pattern(r"\A(.+)\n[=~-]{3,}+(?:\n|\Z)")
_MEANT_BREAK = pattern(r"(?m)^.{0,49}\n|\n(?= *+(?:[*•-]|\d+[.)]) )")  # after a short line, or before an item


def _mark_up(text: str) -> str:
    """Return a text file as HTML. Its other line breaks only wrap a paragraph."""
    parts = "\n".join(map(str.rstrip, html.escape(text, quote=False).splitlines())).split("\n\n")
    titled = (_UNDERLINED.sub(r"<h2>\1</h2>", part.strip("\n")) for part in parts if part)
    return "".join(["<div>" + _MEANT_BREAK.sub(r"\g<0><br>", part) + "</div>" for part in titled])


def _start_tags(*tags: str) -> re.Pattern[bytes]:
    """Comments and raw text are matched too, so that a tag quoted in them is passed over."""
    quoting = r"!--.*?(?:-->|\Z)|(script|style|textarea|title|iframe)[\s>].*?(?:</\1|\Z)"
    attrs = r"""(\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+)?"""
    pattern = rf"<(?:{quoting}|({'|'.join(tags)})(?![\w-]){attrs}(?:/?>|.*))"
    return re.compile(pattern.encode(), re.IGNORECASE | re.DOTALL)


def parse(
    source: str | bytes, encoding: str | None, url: str | None, max_elems: int, *, as_shown: bool = False
) -> tuple[Element | None, RootAttrs]:
    """Return the root, and the attributes of `<html>` and `<body>` if the parser threw any away."""
    data = _to_utf8(source, encoding, url)
    if not data:
        return None, {}
    if as_shown and not _NOT_PLAIN.search(data) and b"\n" in data.strip():
        data = _mark_up(data.decode()).encode()
    check_markup(data, max_elems)
    root, errors = _parse(data, comments=as_shown and b'<template id="B:' in data)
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


def ignored_end_tags(messages: str) -> frozenset[str]:
    """Return the end tags that should have closed a div, from the parser's complaints."""
    return ENDS_DIVS.intersection(_MISMATCH.findall(messages))


def parse_closing(
    data: bytes, end_tags: frozenset[str], start_tags: frozenset[str] = frozenset()
) -> tuple[Element, "etree._ListErrorLog"]:
    """Parse a page in which these tags close an open element of their name, with all that is open in it."""
    parser = _Parser(end_tags | start_tags)
    done = 0
    tags = [rf"/{tag}\s*>" for tag in end_tags] + [rf"{tag}[\s>]" for tag in start_tags]
    for found in re.finditer(f"<(?:{'|'.join(tags)})".encode(), data, re.IGNORECASE):
        parser.feed(data[done : found.start()])
        done, tag = found.start(), found[0].decode().strip("</> \t\n\v\f\r").lower()
        divs, is_start = parser.divs_inside(tag), found[0][1:2] != b"/"
        if divs is not None and (divs or is_start) and not _is_in_comment(data, done):
            parser.close_divs(divs)
            parser.feed(f"</{tag}>".encode() * is_start)
    parser.feed(data[done:])
    return parser.close()


def _is_in_comment(data: bytes, position: int) -> bool:
    start = max(0, position - _COMMENT_REACH)
    return data.rfind(b"<!--", start, position) > data.rfind(b"-->", start, position)


class _Parser:
    """A parser that knows which elements are open, and answers for any depth in the same time."""

    def __init__(self, tags: frozenset[str]) -> None:
        self._parser = etree.HTMLPullParser(
            ("start", "end"),
            tag=[*tags, *_SCOPES, "div", "dl", "ol", "ul"],
            encoding="utf-8",
            huge_tree=True,
            remove_comments=True,
            collect_ids=False,
        )
        self._opened: list[str] = []
        # For each name, its open elements: how many others, and how many divs, are open around each.
        self._places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)

    def feed(self, data: bytes) -> None:
        self._parser.feed(data)
        for event, element in self._parser.read_events():
            if event == "start":
                name = str(element.tag)
                self._places[name].append((len(self._opened), self._divs()))
                self._opened.append(name)
            else:
                self._places[self._opened.pop()].pop()

    def close(self) -> tuple[Element, "etree._ListErrorLog"]:
        return self._parser.close(), self._parser.feed_error_log

    def _divs(self) -> int:
        return len(self._places["div"])

    def divs_inside(self, tag: str) -> int | None:
        """Count the divs in the open element that this end tag closes. None if it closes nothing."""
        if not self._places[tag]:
            return None
        place = self._places[tag][-1]
        barriers = (self._places[name] for name in _BARRIERS.get(tag, _SCOPES))
        return None if any(opened and opened[-1] > place for opened in barriers) else self._divs() - place[1]

    def close_divs(self, count: int) -> None:
        for _ in range(count):
            before = self._divs()
            self.feed(b"</div>")
            if self._divs() == before:
                break  # the end tag was quoted in an attribute


def binary_kind(data: bytes, encoding: str | None) -> str | None:
    """Say what the bytes are, as in "PDF data" or "binary data", or return None if they are text."""
    from w3lib.encoding import read_bom, resolve_encoding

    header = data[:_HEADER_SIZE]
    if _opens_markup(header) or read_bom(header)[0]:
        return None

    import filetype

    extension = filetype.guess_extension(data)
    kinds = len(_BINARY_BYTES.intersection(header))
    # A signature alone proves little: to its two letters, "BMW" is a bitmap.
    if extension and (kinds or extension in _PRINTABLE_FORMATS):
        return f"{extension.upper()} data"
    is_utf16 = (resolve_encoding(encoding or "") or "").startswith("utf-16")
    return "binary data" if kinds > _MOST_STRAY_KINDS and not is_utf16 else None

"""From a str or bytes to lxml's tree, with what only the source can tell."""

import re
from collections import Counter

from lxml import etree

from .._errors import LimitError
from .node import Element
from .sniff import binary_kind
from .tags import CLOSES_P, RAW_TEXT, names

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 2048

_ERR_RESOURCE_LIMIT = 114  # lxml 6.0 has no name for it
_SURROGATE = re.compile("[\ud800-\udfff]")
_MISMATCH = re.compile(r"mismatch: (\w+) and ")
_ENDS_DIVS = (CLOSES_P | {"button"}) - RAW_TEXT - names("div form hr p table")
_SCOPES = names("caption object table td template th")
# Comments and raw text are matched too, so that a tag quoted in them is passed over.
_ROOT_TAGS = re.compile(
    rb"""<(?:!--.*?(?:-->|\Z)|(script|style|textarea|title|iframe)[\s>].*?(?:</\1|\Z)
    |(html|body)(\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+)?(?:>|.*))""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)

RootAttrs = dict[str, dict[str, str]]


def parse(source: str | bytes, encoding: str | None, url: str | None) -> tuple[Element | None, RootAttrs]:
    """Return the root, and the attributes of `<html>` and `<body>` if the parser threw any away."""
    data = _to_utf8(source, encoding, url)
    if not data:
        return None, {}
    # A parser of its own, since threads would share its error log.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, collect_ids=False)
    root: Element | None = etree.fromstring(data, parser)
    errors = parser.error_log
    messages = "\n".join([error.message for error in errors])
    ignored = _ENDS_DIVS.intersection(_MISMATCH.findall(messages))
    if any(error.type == _ERR_RESOURCE_LIMIT for error in errors):
        raise LimitError(f"the page nests deeper than the limit of {MAX_DEPTH:,} levels")
    if any(error.type_name == "ERR_NO_MEMORY" for error in errors):
        raise MemoryError("out of memory while parsing the page")
    if ignored:
        root = _parse_closing_divs(data, ignored)
    return root, _root_attrs(data) if "misplaced <html" in messages or "misplaced <body" in messages else {}


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"the page is larger than the limit of {MAX_BYTES // 2**20} MiB")


def _to_utf8(source: str | bytes, encoding: str | None, url: str | None) -> bytes:
    _check_size(len(source))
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
        _check_size(len(data))
    # Browsers drop NUL from text, where libxml2 writes U+FFFD.
    return data.replace(b"\0", b"") if 0 in data else data


def _parse_closing_divs(data: bytes, tags: frozenset[str]) -> Element:
    """Parse again, closing the divs that were left open in these elements.

    libxml2 ignores `</header>` while a div is open inside, so the header swallows the rest of the page.
    """
    parser = etree.HTMLPullParser(
        ("start", "end"),
        tag=[*tags, *_SCOPES, *RAW_TEXT, "div", "ol", "ul"],
        encoding="utf-8",
        huge_tree=True,
        remove_comments=True,
        collect_ids=False,
    )
    opened: list[str] = []
    counts: Counter[str] = Counter()
    done = 0
    for end_tag in re.finditer(rf"</({'|'.join(tags)})\s*>".encode(), data, re.IGNORECASE):
        parser.feed(data[done : end_tag.start()])
        done = end_tag.start()
        for event, element in parser.read_events():
            if event == "start":
                opened.append(str(element.tag))
                counts[opened[-1]] += 1
            else:
                counts[opened.pop()] -= 1
        tag = end_tag[1].decode().lower()
        if counts[tag] and data.rfind(b"<!--", max(0, done - 2000), done) <= data.rfind(
            b"-->", max(0, done - 2000), done
        ):
            parser.feed(b"</div>" * _divs_inside(tag, opened))
    parser.feed(data[done:])
    return parser.close()


def _divs_inside(tag: str, opened: list[str]) -> int:
    divs = 0
    for name in reversed(opened):
        if name == tag:
            return divs
        if name in _SCOPES or name in RAW_TEXT or (tag == "li" and name in ("ol", "ul")):
            break
        divs += name == "div"
    return 0


def _root_attrs(data: bytes) -> RootAttrs:
    """Merge the attributes of every `<html>` and `<body>` tag. As in jsdom, the last value wins."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    merged: RootAttrs = {"html": {}, "body": {}}
    for _, tag, attrs in _ROOT_TAGS.findall(data):
        if attrs:
            for element in etree.fromstring(b"<p" + attrs + b">", parser).iter("p"):
                merged[tag.decode().lower()].update(element.items())
    return merged

"""A page that a script would fill, one that only forwards, and text that is no web page: JSON or XML."""

from collections.abc import Iterator
from itertools import chain, islice

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.prose import LINE, PARAGRAPH, SENTENCE, trails_off
from ..._dom.reading import first_children, has_inside, opening_text
from ..._dom.regexes import pattern
from ..._dom.tags import HEAD_CONTENT, UNSEEN, names
from ..._extraction import Finding, Status
from ..._markup.names import Attributes
from ..._markup.zones import Zone
from ..declared.items import is_json_ld
from .shown import STORY, Shown

_MOST_ELEMENTS = 2000
_BUNDLE = 300  # characters of a script that is no bundle's address
_NOTICE = 300  # letters
_DEPTH, _BREADTH = 3, 40
_NOT_SHOWN = UNSEEN | {"noscript", "svg"}

_REFRESH = pattern(
    r"""(?i)\s*(?:10|\d)(?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?+['"]?([^'"\s][^'"]*)"""
)  # within ten seconds
_GOES_TO = pattern(r"""location(?:\.href ?= ?| ?= ?|\.replace\()['"]([^'"]+)""")
_MOVED = pattern(r"30[1278] (?:Moved|Found|Temporary|Permanent)")  # as HTTP names them
_XML_ROOTS = names("error errorresponse errors feed opml rdf rdf:rdf rss sitemapindex urlset")
_ADDED = names("body html p pre")  # by a parser, or by a browser that shows a text
_OPENS_JSON = pattern(
    r"""\s*+(?:\)]}',?\s*+)?(?:[\[\s]*+\{\s*+(?:"[^"]*+"\s*+:|})|\[[\[\s]*+(?:"[^"]*+"\s*+[,\]]|[\d.-]++\s*+,|]))"""
)
_OPENING = 400
_FIRST = 12  # elements

_MOUNT_IDS = frozenset(
    "___gatsby __next __nuxt app app-root application main q-app react-app react-root root svelte".split()
)
_MOUNT_ATTRIBUTES = frozenset(("data-reactroot", "data-page", "ng-app", "ng-view", "ui-view"))


def find_mount_point(page: Page) -> Element | None:
    named = (each for each in islice(page.find("*"), _MOST_ELEMENTS) if is_mount_point(tag_name(each), each))
    return next((each for each in named if len(opening_text(each, _NOT_SHOWN)) < SENTENCE), None)


def _has_bundle(page: Page) -> bool:
    scripts = (script for script in page.find("script") if not is_json_ld(script))
    is_preloaded = any(link.get("as") == "script" or link.get("rel") == "modulepreload" for link in page.find("link"))
    return is_preloaded or any(script.get("src") or len(script.text or "") > _BUNDLE for script in scripts)


def _empty_box(page: Page) -> Element | None:
    """Return an empty element near the top that has a name, or a tag of its own."""
    level = [body for root in page.roots for body in root.iter("{*}body")][:1]
    for _ in range(_DEPTH):
        level = list(islice(chain.from_iterable(first_children(each, _BREADTH) for each in level), _BREADTH))
        for each in level:
            tag = tag_name(each)
            is_empty = len(opening_text(each, _NOT_SHOWN)) < SENTENCE and not has_inside(each, "h1", "p", "li")
            if is_empty and (tag == "main" or "-" in tag or (tag == "div" and each.get("id"))):
                return each  # it may show "Loading…"
    return None


def _targets(shown: Shown) -> Iterator[str]:
    page, blocks = shown.page, shown.sheet.blocks
    is_a_link = len(blocks) <= _DEPTH and sum([block.links for block in blocks]) == 1
    # In <noscript> a refresh is a detour for some visitors, unless the page is little more than a link.
    for meta in page.all("meta") if is_a_link else page.find("meta"):
        if meta.get("http-equiv", "").lower() == "refresh" and (found := _REFRESH.match(meta.get("content", ""))):
            yield found[1].strip()
    for href in filter(None, (link.get("href") for link in page.find("a"))) if is_a_link else ():
        scripts = (script.text or "" for script in page.find("script"))
        if any(map(_MOVED.match, shown.titles)) or any(href in _GOES_TO.findall(text) for text in scripts):
            yield href


def find_redirect(shown: Shown) -> Finding | None:
    target = next(_targets(shown), "") if shown.size < _NOTICE else ""
    return Finding(Status.REDIRECT, f"the page only forwards to {target[:PARAGRAPH]!r}", target) if target else None


def find_shell(shown: Shown) -> Finding | None:
    sheet, page = shown.sheet, shown.page
    if shown.size >= STORY or sheet.posts or sheet.offer or page.scope is not None:
        return None
    has_little = not sheet.entries and sum([block.size for block in shown.kept]) < LINE
    if has_little and shown.plea:
        return Finding(Status.NEEDS_SCRIPTS, f"the page only says {shown.plea[:PARAGRAPH]!r}")
    is_frame = not (sheet.headline or sheet.entries) and len(shown.prose) < 2 and shown.size < PARAGRAPH
    if (has_little or is_frame) and _has_bundle(page):
        mount = find_mount_point(page)
        if mount is None and not (shown.kept or sheet.headline):
            mount = _empty_box(page)
        if mount is not None:
            name = tag_name(mount) + (f"#{mount.get('id', '')[:LINE]}" if mount.get("id") else "")
            return Finding(Status.NEEDS_SCRIPTS, f"the page has scripts and an empty {name}, and no text of its own")
        if not sheet.blocks:
            return Finding(Status.NEEDS_SCRIPTS, "the page has scripts, and no text")
    has_headline = sheet.headline is not None and not (sheet.headline.is_in(Zone.HEADER) or sheet.headline.linked)
    if shown.kept and not (has_headline or sheet.entries) and shown.size < _NOTICE and _is_only_a_frame(shown):
        return Finding(Status.EMPTY, "the page has only a few lines, around the place where its content would be")
    return None


def _is_only_a_frame(shown: Shown) -> bool:
    is_waiting = (block.size < SENTENCE and trails_off(block.text) for block in shown.own)  # "Loading…"
    if shown.own and all(waits or block.phrase == "rights" for block, waits in zip(shown.own, is_waiting, strict=True)):
        return True
    places = (
        each for each in islice(shown.page.find("main", "div"), _MOST_ELEMENTS) if is_for_content(tag_name(each), each)
    )
    return any(not (opening_text(each) or has_inside(each, "img", "video")) for each in islice(places, 1))


def _opening(root: Element) -> Element | None:
    """Return the first element that is more than what a parser puts around any text."""
    element: Element | None = root
    while element is not None and tag_name(element) in _ADDED and not (element.text or "").strip():
        inner = (each for each in first_children(element, _FIRST) if tag_name(each) not in HEAD_CONTENT | {"head"})
        element = next(inner, None)
    return element


def find_other_format(page: Page) -> Finding | None:
    first = _opening(page.roots[0])
    if first is None:
        return None
    if (tag := tag_name(first)) in _XML_ROOTS:
        return Finding(Status.NOT_HTML, f"it is XML that opens with <{tag}>")
    if tag in _ADDED and _OPENS_JSON.match((first.text or "")[:_OPENING]):
        # A page may have a stray line of JSON before it, or open with an example.
        texts = [text for root in page.roots for text in root.itertext() if text.strip()]
        first_ends, last_ends = (text.rstrip().endswith(("}", "]")) for text in (first.text or "", texts[-1]))
        if len(texts) == 1 or (last_ends and not first_ends):
            return Finding(Status.NOT_HTML, "it is JSON")
    return None


def is_mount_point(tag: str, element: Element) -> bool:
    """Tell whether a framework would put a whole page into this element."""
    is_named = element.get("id", "").lower() in _MOUNT_IDS or tag.endswith(("-root", "-app"))
    return is_named or not _MOUNT_ATTRIBUTES.isdisjoint(element.keys())


def is_for_content(tag: str, element: Attributes) -> bool:
    return tag == "main" or element.get("id", "").lower() in ("content", "main", "main-content")

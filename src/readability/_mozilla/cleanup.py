"""`_prepArticle`: takes the furniture out of the gathered content."""

import re

from .._dom import js
from .._dom.index import Index
from .._dom.measure import abridged_text, measure
from .._dom.node import Node
from .._dom.tags import EMBEDS, names
from .._dom.trace import Verdict
from .._dom.urls import join
from .attempt import Attempt
from .conditional import clean_conditionally, is_allowed_video, mark_data_tables
from .content import has_tag_at, is_phrasing_content, next_node, single_child
from .patterns import has_image_name, is_share, match_string

_PRESENTATIONAL = names(
    "align background bgcolor border cellpadding cellspacing frame hspace rules style valign vspace"
)
_SIZED = names("table th td hr pre")
_MAX_SHARE_TEXT = 500

_S = f"{js.SPACE}*+"
_BASE64 = re.compile(f"data:{_S}([^{js.WHITESPACE};,]++){_S};{_S}base64{_S},", re.IGNORECASE | re.ASCII)
_SRCSET = re.compile(f"\\.(?:jpg|jpeg|png|webp){js.SPACE}++[0-9]")
_EXTENSION = re.compile(r"\.(?:jpg|jpeg|png|webp)")
_SPACE = re.compile(js.SPACE)
_MIN_BASE64 = 133  # 100 bytes: anything smaller is a placeholder


def prep_article(attempt: Attempt, content: Node) -> None:
    index = Index(content)
    _clean_styles(index)
    data_tables = mark_data_tables(index)
    fix_lazy_images(index)

    for tag in ("form", "fieldset"):
        clean_conditionally(attempt, index, tag, data_tables)
    _clean(attempt, index, "object", "embed", "footer", "link", "aside")
    _clean_share_boxes(attempt, index)
    _clean(attempt, index, "iframe", "input", "textarea", "select", "button")
    _clean_headers(attempt, index)
    for tag in ("table", "ul", "div"):
        clean_conditionally(attempt, index, tag, data_tables)

    for heading in index.find("h1"):
        heading.tag = "h2"  # the title is the only first-level heading
    _remove_empty_paragraphs(index)
    _remove_breaks_before_paragraphs(index)
    _unwrap_single_cells(index)


def _clean_styles(index: Index) -> None:
    """`_cleanStyles`."""
    drawings = index.within(index.find("svg"))
    for node in index.nodes:
        if node.attrs and not _PRESENTATIONAL.isdisjoint(node.attrs) and node not in drawings:
            node.attrs = {name: value for name, value in node.attrs.items() if name not in _PRESENTATIONAL}
    for node in index.find(*_SIZED):
        node.attrs.pop("width", None)
        node.attrs.pop("height", None)


def _clean(attempt: Attempt, index: Index, *tags: str) -> None:
    """`_clean`: remove these elements, but for allowed videos."""

    def doomed(node: Node) -> bool:
        if node.tag in EMBEDS and is_allowed_video(attempt.options, node):
            return False
        attempt.trace.record(node, Verdict("tag", "every <{}> is removed", (node.tag,)))
        return True

    index.remove_where(index.find(*tags), doomed)


def _clean_share_boxes(attempt: Attempt, index: Index) -> None:
    """`_cleanMatchedNodes` goes from the top down, so each box is judged with all of its text."""
    boxes = []
    texts: dict[Node, str] = {}
    covered: set[Node] = set()
    for node in index.nodes:
        attrs = node.attrs
        if not attrs or not ("id" in attrs or ("class" in attrs and "share" in attrs["class"].lower())):
            continue
        if (
            not is_share(match_string(node))
            or index.parents[node] is index.root
            or node in covered
            or node in index.removed
        ):
            continue
        if measure(node).length < _MAX_SHARE_TEXT and (size := js.length(abridged_text(node, texts))) < _MAX_SHARE_TEXT:
            template = "{} is a share box: {} characters < {}"
            attempt.trace.record(node, Verdict("share", template, (node, size, _MAX_SHARE_TEXT)))
            boxes.append(node)
            covered |= index.within([node])
    index.remove_where(boxes, lambda node: True)


def _clean_headers(attempt: Attempt, index: Index) -> None:
    """`_cleanHeaders`."""

    def doomed(heading: Node) -> bool:
        weight = attempt.get_class_weight(heading)
        if weight < 0:
            attempt.trace.record(heading, Verdict("class-weight", "{}: class weight {} < 0", (heading, weight)))
        return weight < 0

    index.remove_where(index.find("h1", "h2"), doomed)


def _remove_empty_paragraphs(index: Index) -> None:
    with_media = index.holders(index.find("img", *EMBEDS))
    index.remove_where(
        index.find("p"), lambda node: node.length <= 0 and node not in with_media and not measure(node).length
    )


def _remove_breaks_before_paragraphs(index: Index) -> None:
    breaks = index.find("br")
    doomed = {
        child
        for parent in {index.parents[node] for node in breaks}
        for position, child in enumerate(parent.children)
        if not isinstance(child, str)
        and child.tag == "br"
        and has_tag_at(parent.children, next_node(parent.children, position + 1), "p")
    }
    index.remove_where(breaks if doomed else [], doomed.__contains__)


def _unwrap_single_cells(index: Index) -> None:
    for table in index.find("table"):
        row = single_child(single_child(table, "tbody") or table, "tr")
        if cell := row and single_child(row, "td"):
            cell.tag = "p" if all(map(is_phrasing_content, cell.children)) else "div"
            table.become(cell)
            index.forget_measures(index.parents[table])
            index.parents.update((child, table) for child in table.children if not isinstance(child, str))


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

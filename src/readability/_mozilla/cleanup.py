"""`_prepArticle`: takes the furniture out of the gathered content."""

from .._dom import js
from .._dom.index import Index
from .._dom.measure import measure, short_text
from .._dom.node import Node
from .._dom.tags import EMBEDS, names
from .._dom.trace import Verdict
from .attempt import Attempt
from .conditional import clean_conditionally, is_allowed_video
from .content import has_tag_at, is_phrasing_content, next_node, single_child
from .lazy_images import fix_lazy_images
from .patterns import is_share, match_string
from .tables import mark_data_tables

_PRESENTATIONAL = names(
    "align background bgcolor border cellpadding cellspacing frame hspace rules style valign vspace"
)
_SIZED = names("table th td hr pre")
_MAX_SHARE_TEXT = 500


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
        if measure(node).length < _MAX_SHARE_TEXT and (size := js.length(short_text(node, texts))) < _MAX_SHARE_TEXT:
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

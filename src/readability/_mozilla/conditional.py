"""`_cleanConditionally`: removes forms, tables, lists and divs that do not read like content."""

from dataclasses import dataclass
from itertools import islice

from .._dom import js
from .._dom.index import Index
from .._dom.measure import abridged_text, get_link_density, measure
from .._dom.node import Node, elements, walk
from .._dom.tags import EMBEDS, HEADINGS, names
from .._dom.trace import Verdict
from .._dom.urls import VIDEOS
from .._options import Options
from .attempt import Attempt
from .content import DIV_TO_P_ELEMS
from .patterns import CLASS_WEIGHT, PLACEHOLDER
from .survey import ANCESTORS_SEARCHED

_TEXTISH = DIV_TO_P_ELEMS | names("span li td")
_MANY_COMMAS = 10
_LONGEST_PLACEHOLDER = 13
_SPARE_ITEMS = 100


def is_allowed_video(options: Options, embed: Node) -> bool:
    return any(map((options.allowed_video_regex or VIDEOS).search, embed.attrs.values()))


@dataclass(slots=True)
class _Tally:
    """What lies under a node. A length sums over nested elements, as upstream's does."""

    paragraphs: int = 0
    images: int = 0
    items: int = 0
    inputs: int = 0
    embeds: int = 0
    videos: int = 0
    heading_length: int = 0
    list_length: int = 0
    textish_length: int = 0

    def add(self, other: "_Tally") -> None:
        self.paragraphs += other.paragraphs
        self.images += other.images
        self.items += other.items
        self.inputs += other.inputs
        self.embeds += other.embeds
        self.videos += other.videos
        self.heading_length += other.heading_length
        self.list_length += other.list_length
        self.textish_length += other.textish_length


def clean_conditionally(attempt: Attempt, index: Index, tag: str, data_tables: set[Node]) -> None:
    if not attempt.clean_conditionally or not (nodes := index.find(tag)):
        return
    remaining = data_tables - index.removed
    spared = index.within(remaining).union(index.holders(remaining))
    if attempt.options.keep_all_images:
        spared.update(index.holders(index.find("img")))
    judge = _Judge(attempt, index)

    def doomed(node: Node) -> bool:
        verdict = None if node in spared else judge.judge(node)
        if verdict is not None:
            attempt.trace.record(node, verdict)
        return verdict is not None

    index.remove_where(nodes, doomed)


class _Judge:
    def __init__(self, attempt: Attempt, index: Index) -> None:
        self._attempt = attempt
        self._index = index
        self._tallies: dict[Node, _Tally] = {}
        self._texts: dict[Node, str] = {}
        self._enclosing = {tag for tag in ("code", "figure") if index.find(tag)}

    def _is_in(self, node: Node, tag: str) -> bool:
        return tag in self._enclosing and any(
            above.tag == tag for above in islice(self._index.ancestors(node), ANCESTORS_SEARCHED)
        )

    def judge(self, node: Node) -> Verdict | None:
        if self._is_in(node, "code"):
            return None
        weight = self._attempt.get_class_weight(node)
        if weight < 0:
            return Verdict("class-weight", "{}: class weight {} < 0", (node, weight))
        if measure(node).commas >= _MANY_COMMAS:
            return None
        tally = self._tally(node)
        if tally.videos:
            return None
        if 0 < node.length <= _LONGEST_PLACEHOLDER and PLACEHOLDER.fullmatch(js.trim(abridged_text(node, self._texts))):
            return Verdict("placeholder", "{} holds only a word for an advertisement or for loading", (node,))
        is_list = node.tag == "ul" or (node.length > 0 and tally.list_length / node.length > 0.9)
        verdict = self._find_fault(node, tally, weight, is_list)
        # A list of one picture to each item is a gallery.
        if verdict and is_list and tally.images == tally.items:
            return verdict if any(len(elements(child)) > 1 for child in elements(node)) else None
        return verdict

    def _find_fault(self, node: Node, tally: _Tally, weight: int, is_list: bool) -> Verdict | None:
        length, paragraphs, images = node.length, tally.paragraphs, tally.images
        density = get_link_density(node)
        if images > 1 and paragraphs / images < 0.5 and not self._is_in(node, "figure"):
            return Verdict("images", "{}: {} paragraphs to {} images, a ratio < 0.5", (node, paragraphs, images))
        if not is_list and tally.items - _SPARE_ITEMS > paragraphs:
            return Verdict("list-items", "{}: {} list items > 100 + {} paragraphs", (node, tally.items, paragraphs))
        if tally.inputs > paragraphs // 3:
            return Verdict("inputs", "{}: {} inputs > a third of {} paragraphs", (node, tally.inputs, paragraphs))
        short_and_linked = length < 25 and density > 0 and tally.heading_length / length < 0.9
        if short_and_linked and not is_list and images not in (1, 2) and not self._is_in(node, "figure"):
            return Verdict("short", "{}: {} characters < 25, link density {:.3f} > 0", (node, length, density))
        most = (0.5 if weight >= CLASS_WEIGHT else 0.2) + self._attempt.options.link_density_modifier
        if density > most and (weight >= CLASS_WEIGHT or not is_list):
            template = "{}: link density {:.3f} > {:g} at class weight {}"
            return Verdict("link-density", template, (node, density, most, weight))
        if tally.embeds > 1 or (tally.embeds and length < 75):
            return Verdict("embeds", "{}: {} embeds to {} characters", (node, tally.embeds, length))
        if not images and not tally.textish_length:
            return Verdict("no-content", "{}: no image, and no text in a paragraph, list, cell or span", (node,))
        return None

    def _tally(self, top: Node) -> _Tally:
        """Count under a measured node, taking over the counts of inner nodes that were judged before."""
        tally = _Tally()
        pending = [top]
        for parent in pending:
            for node in parent.children:
                if type(node) is not Node:
                    continue
                tag = node.tag
                if tag in _TEXTISH:
                    tally.textish_length += node.length
                    if tag == "p":
                        tally.paragraphs += 1
                    elif tag == "li":
                        tally.items += 1
                    elif tag == "img":
                        tally.images += 1
                    elif tag == "ul" or tag == "ol":
                        tally.list_length += node.length
                elif tag in HEADINGS:
                    tally.heading_length += node.length
                elif tag == "input":
                    tally.inputs += 1
                elif tag in EMBEDS:
                    tally.embeds += 1
                    tally.videos += is_allowed_video(self._attempt.options, node)
                if node in self._tallies:
                    tally.add(self._tallies.pop(node))
                else:
                    pending.append(node)
        self._tallies[top] = tally
        return tally


def mark_data_tables(index: Index) -> set[Node]:
    """`_markDataTables`."""
    tables = index.find("table")
    if not tables:
        return set()
    captions = index.holders(index.find("caption"))
    headed = index.holders(index.find("col", "colgroup", "tfoot", "thead", "th"))
    nesting = index.holders(tables)

    def holds_data(table: Node) -> bool:
        if table.attrs.get("role") == "presentation" or table.attrs.get("datatable") == "0":
            return False
        if table.attrs.get("summary") or (table in captions and captions[table].children) or table in headed:
            return True
        if table in nesting:
            return False
        rows, columns = _get_row_and_column_count(table)
        return rows != 1 and columns != 1 and (rows >= 10 or columns > 4 or rows * columns > 10)

    return set(filter(holds_data, tables))


def _get_row_and_column_count(table: Node) -> tuple[int, int]:
    rows = widest = width = 0
    for node in walk(table):
        if node.tag == "tr":
            rows += js.parse_int(node.attrs.get("rowspan")) or 1
            widest, width = max(widest, width), 0
        elif node.tag == "td":
            width += js.parse_int(node.attrs.get("colspan")) or 1
    return rows, max(widest, width)

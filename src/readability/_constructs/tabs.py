"""Puts each tab's label before its panel."""

from .._dom.node import Child, Node, elements, subtree
from .._dom.prose import LINE
from .._dom.reading import PREFORMATTED, short_text
from .._dom.tags import BLOCKS, HEADINGS, names
from .._dom.trace import Verdict
from .._markup.aria import Aria, aria_of
from .._markup.names import Attributes, Words
from .._markup.zones import TAB_STRIP, TABBED
from .editing import WRAPPERS, Tree, parts
from .meanings import LABEL, LABELLED, MARK

_BOXES = names("div figure li pre section")
_TARGETS = ("aria-controls", "data-bs-target", "data-target", "href", "data-tab")
_TITLES = ("data-title", "data-label", "data-tab-title", "label", "title", "aria-label")
_NEVER_LABELS = HEADINGS | names("img pre table")
_MOST_IN_AN_ITEM = 8  # children, with its input and whitespace

_NO_PANEL = Verdict("tab", "the label of a tab whose panel is not in the page")

TAB_LABEL = Words("button label link title toggle")
TAB_CONTENT = Words("block body content pane panel")
_PANEL = Words("pane panel", TABBED)


def label_tabs(tree: Tree) -> None:
    named = tree.named(TABBED)
    if not named and not tree.roles[Aria.TAB] and not tree.roles[Aria.TAB_PANEL] and not tree.tagged("label"):
        return
    groups: dict[Node, dict[Node, Node]] = {}  # by the box that they are in: each label's item, and the label
    for label in tree.in_order([*tree.roles[Aria.TAB], *_radio_labels(tree), *_listed_labels(named)]):
        item = _item_of(label, tree)
        if _is_label(item):
            groups.setdefault(tree.parents[item], {})[item] = label
    labelled: set[Node] = set()
    for box, labels in groups.items():
        if box.tag and all(item.tag for item in labels):
            labelled.update(_label_group(box, labels, tree))
    for panel in tree.in_order([*tree.roles[Aria.TAB_PANEL], *named]):
        if panel.tag in BLOCKS and labelled.isdisjoint((panel, *tree.around(panel, 1))):
            _label_from_attribute(panel, tree)


def _radio_labels(tree: Tree) -> list[Node]:
    """Tabs that need no script are radio buttons, and so are the answers of a poll."""
    found = []
    for label in tree.tagged("label"):
        target = label.attrs.get("for", "")
        if "tab" in target or any(TABBED.fit(node.attrs) for node in (label, *tree.around(label, 2))):
            control = tree.by_id.get(target)
            if target and (control is None or control.attrs.get("type") == "radio"):
                found.append(label)
    return found


def _listed_labels(named: list[Node]) -> list[Node]:
    """Return the children of the strips that only a class says are tabs."""
    found = []
    for strip in (node for node in named if node.tag not in PREFORMATTED and not TAB_CONTENT.fit(node.attrs)):
        items = [part for part in parts(strip) if isinstance(part, Node)]
        if len(items) == len(parts(strip)) > 1 and all(_is_label(item) and _is_clickable(item) for item in items):
            found += [next(iter(elements(item)), item) if item.tag == "li" else item for item in items]
    return found


def _is_clickable(item: Node) -> bool:
    inner = next(iter(elements(item)), item) if item.tag == "li" else item
    if inner.tag == "a":
        return inner.attrs.get("href", "#").startswith(("#", "javascript:"))
    return item.tag in ("button", "li", "span") or TAB_LABEL.fit(item.attrs)


def _is_label(item: Node) -> bool:
    if not short_text(item, LINE) or aria_of(item.attrs) is Aria.TAB_PANEL:
        return False
    return all(node.tag not in _NEVER_LABELS for node in subtree(item))


def _item_of(label: Node, tree: Tree) -> Node:
    """Return the list item or paragraph that holds nothing but the label, or else the label."""
    parent = tree.parents[label]
    is_alone = len(parent.children) <= _MOST_IN_AN_ITEM and all(
        part is label or _is_textless(part) for part in parts(parent)
    )
    return parent if is_alone and parent.tag in ("li", "p") else label


def _is_textless(part: Child) -> bool:
    return isinstance(part, Node) and short_text(part, 0) == ""


def _label_group(box: Node, labels: dict[Node, Node], tree: Tree) -> list[Node]:
    """Return the panels that have got a label."""
    panels = {item: panel for item, label in labels.items() if (panel := _target_of(label, tree))}
    is_strip = all((isinstance(part, Node) and part in labels) or _is_textless(part) for part in parts(box))
    if not panels and (is_strip or _are_together(list(labels), tree)):
        strip = box if is_strip else list(labels)[-1]
        panels = dict(zip(labels, _panels_after(strip, len(labels), tree), strict=False))
    elif not panels:
        panels = {item: after[0] for item in labels if (after := tree.beside(item, 1)) and after[0].tag in BLOCKS}
    for item, label in labels.items():
        if item in panels:
            tree.put_before(panels[item], tree.take_title(label))
            if (panel := panels[item]).tag == "li":
                panel.tag = tree.parents[panel].tag = "div"
            tree.drop(item)
        elif panels and is_strip:
            tree.drop(item, _NO_PANEL)
        else:
            item.children.append(" ")
    if panels and is_strip:
        tree.drop(box)
    return list(panels.values())


def _are_together(items: list[Node], tree: Tree) -> bool:
    """The labels may stand in a row in the box that has their panels too."""
    return len(items) > 1 and all(each is items[1] or _is_textless(each) for each in tree.beside(items[0], 1))


def _target_of(label: Node, tree: Tree) -> Node | None:
    for name in _TARGETS:
        panel = tree.by_id.get(label.attrs.get(name, "").removeprefix("#"))
        if panel is None or panel.tag not in BLOCKS or panel in (label, *tree.around(label, WRAPPERS)):
            continue
        if name != "href" or is_tab_panel(panel.attrs) or TABBED.fit(tree.parents[panel].attrs):
            return panel
    return None


def _panels_after(strip: Node, count: int, tree: Tree) -> list[Node]:
    """Find as many boxes as there are labels, after the strip or in a box after it."""
    for anchor in (strip, *tree.around(strip, WRAPPERS - 1)):
        after = [
            node for node in tree.beside(anchor, 2 * count + 1) if not _is_textless(node) or is_tab_panel(node.attrs)
        ]
        levels = [after, elements(after[0])] if after else []
        if levels and len(levels[1]) == 1:
            levels.append(elements(levels[1][0]))
        for level in levels:
            if len(panels := [node for node in level if is_tab_panel(node.attrs)]) == count:
                return panels
        for level in levels:
            if len(level) == count > 1 and all(node.tag in _BOXES for node in level):
                return level
        if after:
            break
    return []


def _label_from_attribute(panel: Node, tree: Tree) -> None:
    """A script makes the strip of some tabs."""
    title = next((panel.attrs[name].strip() for name in _TITLES if name in panel.attrs), "")
    is_one_tab = aria_of(panel.attrs) in (None, Aria.TAB_PANEL) and not TAB_STRIP.fit(panel.attrs)
    if title and is_one_tab and len(title) <= LINE and tree.size(panel):
        tree.wrap(panel, Node("section", {MARK: LABELLED, LABEL: title}, []))


def is_tab_panel(element: Attributes) -> bool:
    return aria_of(element) is Aria.TAB_PANEL or _PANEL.fit(element)

"""Turns the markup of site generators into plain HTML with a few marks, so that a stored article renders the same."""

from ..._dom.node import Node
from ..._dom.page import Page
from ..._dom.trace import Trace
from ..._markup.css import StyleSheets
from .anchors import decode_links, drop_permalinks, unlink_headings
from .callouts import mark_callouts
from .code import rewrite_code
from .controls import drop_icons, unwrap_controls
from .formulas import mark_delimited_formulas, rewrite_formulas
from .galleries import drop_repeated_pictures
from .layouts import undo_numbering_tables
from .lists import rewrite_lists
from .media import load_media
from .notes import mark_footnotes, mark_sidenotes
from .roles import apply_roles, flatten_headings
from .styles import apply_styles
from .tabs import label_tabs
from .tasks import mark_tasks
from .tree import Tree

# `Tree.drop` takes whole texts. So the steps that split a text in two come last, from `mark_callouts` on.
_STEPS = (
    apply_roles,
    flatten_headings,
    rewrite_formulas,
    load_media,
    drop_repeated_pictures,
    decode_links,
    drop_permalinks,
    unlink_headings,
    drop_icons,
    mark_sidenotes,
    mark_footnotes,
    label_tabs,
    rewrite_code,
    rewrite_lists,
    undo_numbering_tables,
    mark_tasks,
    unwrap_controls,
    mark_callouts,
    mark_delimited_formulas,
    apply_styles,
)


def rewrite(content: Node, page: Page, sheets: StyleSheets, trace: Trace) -> None:
    """Rewrite what is inside `content`, in place. Its nodes have the page's own attributes."""
    tree = Tree(content, page, sheets, trace)
    for step in _STEPS:
        step(tree)
    tree.settle()

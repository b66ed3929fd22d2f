"""Turns the markup of site generators into plain HTML with a few marks, so that a stored article renders the same."""

from .._dom.node import Node
from .._dom.page import Page
from .._dom.trace import Trace
from .._markup.css import StyleSheets
from .callouts import mark_callouts
from .code import rewrite_code
from .controls import drop_icons, unwrap_controls
from .editing import Says, Tree
from .formulas import mark_delimited_formulas, rewrite_formulas
from .headings import drop_permalinks, flatten_headings, unlink_headings
from .lists import mark_tasks, rewrite_lists
from .media import load_media
from .notes import mark_footnotes, mark_sidenotes
from .pictures import drop_repeated_pictures
from .roles import apply_roles
from .spelling import decode_links
from .styles import apply_styles, join_wrapped_lines
from .tables import undo_layout_tables, undo_numbering_tables
from .tabs import label_tabs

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
    undo_layout_tables,
    mark_delimited_formulas,
    apply_styles,
    join_wrapped_lines,
)


def rewrite(content: Node, page: Page, sheets: StyleSheets, says: Says, trace: Trace) -> None:
    """Rewrite what is inside `content`, in place. Its nodes have the page's own attributes."""
    tree = Tree(content, page, sheets, says, trace)
    for step in _STEPS:
        step(tree)
    tree.settle()

"""Footnotes and sidenotes."""

from .names import Words

FOOTNOTE = Words("endnote fn fnref footnote footnoteref noteref")  # or its mark
FOOTNOTES = Words("footnotes")
SIDENOTE_NAME = Words("aside footnote marginalia marginnote margin-note side-note sidenote")
MAYBE_SIDENOTE = Words("annotation margin note")
SIDENOTE_NUMBER = Words("mark number tag toggle", SIDENOTE_NAME)
POPUP_NOTE = Words("fn footnote note sidenote")

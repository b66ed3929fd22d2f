"""Writes one block's runs of text."""

from ..._semantics.reading import without_glyphs
from .autolinks import Setting, write_link_text, write_text
from .emphasis import drop_unreadable, move_signs_out
from .escape import code_span
from .runs import STRUCK, Mark, Piece, Run

_LAST: Run = ("close", "", ())
_END = Piece("break", "")


def write_runs(runs: list[Run], *, links: bool = True) -> str:
    """Return the block's text, with a newline for each line break."""
    runs = _merged(runs)
    if len(runs) == 1 and runs[0][0] == "text" and not runs[0][2]:
        text = " ".join(runs[0][1].split())
        return write_text(text, Setting("$" if text.count("$") > 1 else "", links))
    emphases = {mark for run in runs for mark in run[2] if not mark.is_link}
    pieces = _lay_out(move_signs_out(runs) if emphases else runs)
    touches_letters = False
    if emphases:
        touches_letters = drop_unreadable(pieces)
        pieces = [piece for piece in pieces if piece.text]
    # Two dollar signs could pass for a formula.
    also = "$" if "".join([run[1] for run in runs]).count("$") > 1 else ""
    return _write(pieces, Setting(also + "~" if STRUCK in emphases else also, links, not touches_letters))


def _merged(runs: list[Run]) -> list[Run]:
    """Join the neighbours that are written alike."""
    merged: list[Run] = []
    texts: list[str] = []
    kind, _, marks = runs[0]
    for run in (*runs, _LAST):
        if run[0] != kind or run[2] != marks or kind == "raw":
            if text := without_glyphs("".join(texts)) if kind == "text" else "".join(texts):
                merged.append((kind, text, marks))
            kind, _, marks = run
            texts = []
        texts.append(run[1])
    return merged


def _lay_out(runs: list[Run]) -> list[Piece]:
    """Open and close the marks, keeping whitespace outside them."""
    pieces: list[Piece] = []
    opened: dict[Mark, Piece] = {}
    gap = ""
    for kind, text, marks in runs:
        if kind == "break":
            gap = "\n"
            continue
        if not gap and text[0].isspace():
            gap = " "
        core = text if kind == "raw" else " ".join(text.split())
        if not core:
            continue
        while opened and not (marks and all(mark in marks for mark in opened)):
            _close(opened, pieces)
        if gap and pieces:
            if gap == "\n":
                pieces.append(Piece("break", gap))
            elif pieces[-1].kind == "text":
                pieces[-1].text += gap
            elif kind == "text" and len(marks) == len(opened):
                core = gap + core
            else:
                pieces.append(Piece("text", gap))
        for mark in marks:
            if mark not in opened and (not mark.is_link or mark.take_turn()):
                opened[mark] = Piece("open", mark.opener, mark)
                pieces.append(opened[mark])
        pieces.append(Piece(kind, core))
        gap = " " if text[-1].isspace() else ""
    while opened:
        _close(opened, pieces)
    return pieces


def _close(opened: dict[Mark, Piece], pieces: list[Piece]) -> None:
    mark, opener = opened.popitem()
    opener.partner = len(pieces)
    pieces.append(Piece("close", mark.closer, mark))


def _write(pieces: list[Piece], setting: Setting) -> str:
    parts: list[str] = [" "]
    pending: list[str] = []  # neighbours of one kind, which are escaped as one
    last_kind, in_link = "", False
    for piece, following in zip(pieces, [*pieces[1:], _END], strict=False):
        kind, text = piece.kind, piece.text
        if kind == "text" or kind == "code":
            if following.kind == kind:
                pending.append(text)
                continue
            if pending:
                text, pending = "".join([*pending, text]), []
            if kind == "code":
                text = code_span(text)
            elif in_link:
                text = write_link_text(text, setting.also, glued=following.mark is None or not following.mark.is_link)
            else:
                text = write_text(text, setting, glued=following.kind != "break")
            if last_kind == "raw" and parts[-1][-1] == "]" and text[0] in "(:":
                text = "\\" + text  # after a footnote's mark
        elif piece.mark is not None and piece.mark.is_link:
            in_link = kind == "open"
        if text[0] == "[" and parts[-1][-1] == "!":
            parts[-1] = parts[-1][:-1] + "\\!"
        elif text[0] == "$" == parts[-1][-1] and kind == last_kind == "raw":
            parts.append(" ")
        parts.append(text)
        last_kind = kind
    return "".join(parts[1:])

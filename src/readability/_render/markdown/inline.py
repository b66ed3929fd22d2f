"""Writes one block's runs of text, with emphasis only where CommonMark would read it back."""

import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from .escape import code_span, escape_text


class Mark(NamedTuple):
    opener: str
    closer: str


STRONG, EMPHASIS, STRUCK = Mark("**", "**"), Mark("*", "*"), Mark("~~", "~~")


class Run(NamedTuple):
    kind: Literal["text", "code", "raw", "break"]
    text: str
    marks: tuple[Mark, ...]


@dataclass(slots=True)
class _Piece:
    text: str
    kind: str  # a run's kind, "open", "close" or "space"
    partner: int = 0  # of an opener: the index of its closer


def write_runs(runs: list[Run]) -> str:
    """Return the block's text, with a newline for each line break."""
    if len(runs) == 1 and runs[0].kind == "text" and not runs[0].marks:
        text = escape_text(" ".join(runs[0].text.split()))
        return text.replace("$", "\\$") if text.count("$") > 1 else text
    pieces = _lay_out(runs)
    _drop_unreadable_emphasis(pieces)
    # Two dollar signs could pass for a formula.
    dollars = sum(piece.text.count("$") for piece in pieces if piece.kind != "close") > 1
    parts: list[str] = []
    last = ""
    for kind, group in groupby([piece for piece in pieces if piece.text], lambda piece: piece.kind):
        text = (" " if kind == "code" else "").join([piece.text for piece in group])
        if kind == "text":
            text = escape_text(text).replace("$", "\\$") if dollars else escape_text(text)
            if last == "raw" and parts[-1][-1] == "]" and text[0] in "(:":
                text = "\\" + text  # after a footnote marker
        elif kind == "code":
            text = code_span(text)
        elif text[0] == "[" and last == "text" and parts[-1][-1] == "!":
            parts[-1] = parts[-1][:-1] + "\\!"
        parts.append(text)
        last = kind
    return "".join(parts)


def _lay_out(runs: list[Run]) -> list[_Piece]:
    """Open and close the marks, keeping whitespace outside them."""
    pieces: list[_Piece] = []
    opened: list[tuple[Mark, _Piece]] = []
    gap = ""

    def close_down_to(count: int) -> None:
        while len(opened) > count:
            mark, opener = opened.pop()
            opener.partner = len(pieces)
            pieces.append(_Piece(mark.closer, "close"))

    for (kind, marks), group in groupby(runs, lambda run: (run.kind, run.marks)):
        text = "".join([run.text for run in group])
        if kind == "break":
            gap = "\n"
            continue
        if text[0].isspace():
            gap = gap or " "
        core = text if kind == "raw" else " ".join(text.split())
        if not core:
            continue
        if opened:
            close_down_to(next((depth for depth, (mark, _) in enumerate(opened) if mark not in marks), len(opened)))
        if gap and pieces:
            pieces.append(_Piece(gap, "text" if gap == " " else "break"))
        for mark in marks:
            if all(mark != other for other, _ in opened):
                pieces.append(_Piece(mark.opener, "open"))
                opened.append((mark, pieces[-1]))
        pieces.append(_Piece(core, kind))
        gap = " " if text[-1].isspace() else ""
    close_down_to(0)
    return pieces


def _is_delimiter(piece: _Piece) -> bool:
    return piece.kind in ("open", "close") and piece.text[:1] in ("", "*", "~")


def _beside(pieces: list[_Piece], index: int, step: int) -> str:
    """Classify the nearest character that is no delimiter: space, punctuation or word."""
    index += step
    while 0 <= index < len(pieces) and _is_delimiter(pieces[index]):
        index += step
    if not 0 <= index < len(pieces):
        return "space"
    character = "`" if pieces[index].kind == "code" else pieces[index].text[-1 if step < 0 else 0]
    if character.isspace():
        return "space"
    return "punctuation" if unicodedata.category(character)[0] in "PS" else "word"


def _drop_unreadable_emphasis(pieces: list[_Piece]) -> None:
    """`a**"b"**` is not bold in CommonMark, and would leave its asterisks in the text."""
    open_until = -1  # the end of the emphasis around this place
    for index, opener in enumerate(pieces):
        if opener.kind != "open" or not _is_delimiter(opener):
            continue
        end = opener.partner
        before, first = _beside(pieces, index, -1), _beside(pieces, index, 1)
        last, after = _beside(pieces, end, -1), _beside(pieces, end, 1)
        nested = index < open_until
        earlier = [piece for piece in pieces[max(0, index - 3) : index] if piece.text]
        touches = bool(earlier) and earlier[-1].kind == "close" and _is_delimiter(earlier[-1])
        could_close = before == "word" or (before == "punctuation" and first != "word")
        if (
            (before == "word" and first == "punctuation")
            or (last == "punctuation" and after == "word")
            or touches
            or (nested and (could_close or after == "word"))
        ):
            opener.text = pieces[end].text = ""
        else:
            open_until = max(open_until, end)

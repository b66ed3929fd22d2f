"""Writes a block's text from its runs, each with the emphasis and the link that it is in.

Emphasis goes only where CommonMark reads it back: `a**"b"**` is not bold, and would show its asterisks.
"""

import unicodedata
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypeAlias

from ..._dom.prose import on_one_line
from ..._dom.reading import without_glyphs
from .escape import Setting, code_span, write_link_text, write_text

# A link around many blocks is written in each, until its address has taken up this many characters.
_MOST_REPEATED = 2000

Kind: TypeAlias = Literal["text", "code", "raw", "break", "open", "close"]

_JOINERS = "\u200d\ufe0e\ufe0f\u20e3"  # parts of an emoji


@dataclass(slots=True, eq=False)
class Mark:
    opener: str
    closer: str
    is_link: bool = False
    written: int = 0  # the characters that a link's address has taken up so far

    def take_turn(self) -> bool:
        """Tell whether a link may be written once more, and count that it is."""
        if self.written and self.written + len(self.closer) > _MOST_REPEATED:
            return False
        self.written += len(self.closer)
        return True


STRONG, EMPHASIS, STRUCK = Mark("**", "**"), Mark("*", "*"), Mark("~~", "~~")
Marks: TypeAlias = tuple[Mark, ...]
Run: TypeAlias = tuple[Kind, str, Marks]

BREAK: Run = ("break", "\n", ())


@dataclass(slots=True)
class Piece:
    """A run, or one end of a mark, as it is written."""

    kind: Kind
    text: str
    mark: Mark | None = None
    partner: int = 0  # of an opener: the index of its closer


_LAST: Run = ("close", "", ())
_END = Piece("break", "")


def write_runs(runs: list[Run], *, links: bool = True) -> str:
    """Return the block's text, with a newline for each line break."""
    runs = _merged(runs)
    if len(runs) == 1 and runs[0][0] == "text" and not runs[0][2]:
        text = on_one_line(runs[0][1])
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
        core = text if kind == "raw" else on_one_line(text)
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


def _is_sign(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"


def _is_letter(character: str) -> bool:
    """Outside the delimiter, a symbol such as ™ is a letter to GitHub, though not to the latest CommonMark."""
    if character.isspace():
        return False
    return not _is_sign(character) or (not character.isascii() and unicodedata.category(character)[0] == "S")


def _count_signs(text: str) -> int:
    return sum(1 for _ in takewhile(lambda each: _is_sign(each) or each in _JOINERS or each.isspace(), text))


def move_signs_out(runs: list[Run]) -> list[Run]:
    """Where emphasis touches a letter, leave the punctuation at that end outside it: `**注意**：这`."""
    moved = runs[:1]
    for run in runs[1:]:
        (last_kind, last_text, last_marks), (kind, text, marks) = moved[-1], run
        before, after = last_text[-1], text[0]
        if marks is last_marks or before.isspace() or after.isspace():
            moved.append(run)
            continue
        if kind == "text" and _is_letter(after) and _has_more(last_marks, marks, links=False):
            if _has_more(last_marks, marks, links=True):
                moved[-1] = (last_kind, last_text, _link_first(last_marks))
            elif last_kind == "text" and _is_sign(last_text.rstrip(_JOINERS)[-1:] or "a"):
                end = len(last_text) - _count_signs(last_text[::-1])
                moved[-1:] = _split(last_text, end, last_marks, _shared(last_marks, marks))
        elif last_kind == "text" and _is_letter(before) and _has_more(marks, last_marks, links=False):
            if _has_more(marks, last_marks, links=True):
                run = (kind, text, _link_first(marks))
            elif kind == "text" and _is_sign(after):
                moved += _split(text, _count_signs(text), _shared(marks, last_marks), marks)
                continue
        moved.append(run)
    return moved


def _has_more(marks: Marks, others: Marks, *, links: bool) -> bool:
    """Tell whether there is a link, or else an emphasis, that the others lack."""
    return any(mark.is_link == links and mark not in others for mark in marks)


def _link_first(marks: Marks) -> Marks:
    return tuple(sorted(marks, key=lambda mark: not mark.is_link))


def _shared(marks: Marks, others: Marks) -> Marks:
    return tuple(mark for mark in marks if mark in others)


def _split(text: str, at: int, first: Marks, second: Marks) -> list[Run]:
    return [("text", part, marks) for part, marks in ((text[:at], first), (text[at:], second)) if part]


def _is_delimiter(piece: Piece) -> bool:
    return piece.mark is not None and not piece.mark.is_link


def _beside(pieces: list[Piece], index: int, step: int) -> str:
    """Return the nearest character that is no delimiter."""
    index += step
    while 0 <= index < len(pieces) and _is_delimiter(pieces[index]):
        index += step
    if not 0 <= index < len(pieces):
        return " "
    return "`" if pieces[index].kind == "code" else pieces[index].text[-1 if step < 0 else 0]


def drop_unreadable(pieces: list[Piece]) -> bool:
    """Empty the delimiters that would be read as text, or as the end of other emphasis.

    Tell whether any that remain touch a letter outside them.
    """
    open_until = -1  # the end of the emphasis around this place
    after_closer = touches_letters = False
    for index, opener in enumerate(pieces):
        if opener.kind != "open" or not _is_delimiter(opener):
            after_closer = _is_delimiter(opener) and (after_closer or bool(opener.text))
            continue
        end = opener.partner
        before, first = _beside(pieces, index, -1), _beside(pieces, index, 1)
        follows_letter, precedes_letter = _is_letter(before), _is_letter(_beside(pieces, end, 1))
        could_close = follows_letter or (not before.isspace() and _is_sign(first))
        if (
            after_closer
            or (follows_letter and _is_sign(first))
            or (precedes_letter and _is_sign(_beside(pieces, end, -1)))
            or (index < open_until and (could_close or precedes_letter))
        ):
            opener.text = pieces[end].text = ""
        else:
            touches_letters |= follows_letter or precedes_letter or index < open_until
            open_until = max(open_until, end)
    return touches_letters

"""Puts emphasis only where CommonMark reads it back: `a**"b"**` is not bold, and would show its asterisks."""

import unicodedata
from itertools import takewhile

from .runs import Marks, Piece, Run

_JOINERS = "\u200d\ufe0e\ufe0f\u20e3"  # parts of an emoji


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
        if kind == "text" and _is_letter(after) and _has_more_emphasis(last_marks, marks):
            if _has_other_link(last_marks, marks):
                moved[-1] = (last_kind, last_text, _link_first(last_marks))
            elif last_kind == "text" and _is_sign(last_text.rstrip(_JOINERS)[-1:] or "a"):
                end = len(last_text) - _count_signs(last_text[::-1])
                moved[-1:] = _split(last_text, end, last_marks, _shared(last_marks, marks))
        elif last_kind == "text" and _is_letter(before) and _has_more_emphasis(marks, last_marks):
            if _has_other_link(marks, last_marks):
                run = (kind, text, _link_first(marks))
            elif kind == "text" and _is_sign(after):
                moved += _split(text, _count_signs(text), _shared(marks, last_marks), marks)
                continue
        moved.append(run)
    return moved


def _has_more_emphasis(marks: Marks, others: Marks) -> bool:
    return any(not mark.is_link and mark not in others for mark in marks)


def _has_other_link(marks: Marks, others: Marks) -> bool:
    return any(mark.is_link and mark not in others for mark in marks)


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

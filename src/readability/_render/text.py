"""Plain text: blocks apart by a blank line, items and rows by a newline, cells by a tab."""

from .._constructs import meanings as means
from .._constructs.code import code_text
from .._dom.node import Child, Node
from .._dom.reading import PREFORMATTED, SKIPPED, without_glyphs
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, CELLS, names

# Boxes within a line, which stand between words.
SPACED = names("audio button canvas embed img input object select svg text textarea video")
_LINES = names("dd dt li tr")
_APART = BLOCKS | SPACED
_SPACES = pattern(r"[ \t\n\r\f]+")
_NONE, _SPACE, _LINE, _BLOCK = range(4)
_SEPARATORS = ("", " ", "\n", "\n\n")


class _Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.gap = _NONE
        self.tabs = 0
        self.at_start = False  # of an item or cell, where a block needs no gap of its own

    def separate(self, gap: int) -> None:
        if gap > self.gap and not self.at_start:
            self.gap = gap

    def write(self, text: str) -> None:
        if self.parts:
            self.parts.append(_SEPARATORS[self.gap] if self.gap > _SPACE or not self.tabs else "")
        self.parts += ("\t" * self.tabs, text)
        self.gap, self.tabs, self.at_start = _NONE, 0, False

    def lead(self, text: str) -> None:
        """Write what the next text follows on the same line, even if that is in a block."""
        self.write(text)
        self.gap, self.at_start = _SPACE, True

    def text(self, text: str) -> None:
        if not (text := without_glyphs(text)):
            return
        core = text.strip()
        if text[0].isspace():
            self.separate(_SPACE)
        if core:
            self.write(core if "  " not in core and core.isprintable() else _SPACES.sub(" ", core))
            if text[-1].isspace():
                self.gap = _SPACE


def to_text(root: Node, meanings: dict[Node, means.Meaning], *, captions: bool = True) -> str:
    meanings, out = dict(meanings), _Writer()  # each is taken out once it is written
    cells = 0  # so far in this row
    # A tuple is the end of an element, with the number of parts at its start.
    stack: list[Child | tuple[str, int]] = [root]
    items = 0  # open list items
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            if out.gap < _LINE or not item.isspace():
                out.text(item)
        elif isinstance(item, tuple):
            tag, start = item
            items -= tag == "li"
            if tag in _LINES or tag in CELLS:
                out.at_start = False
                if len(out.parts) > start:
                    out.gap = _LINE if tag in _LINES else _SPACE
                if tag == "tr":
                    out.tabs = 0
            else:
                out.separate(_gap_around(tag, items))
        elif (tag := item.tag) in SKIPPED:
            out.separate(_SPACE if tag == "iframe" else _NONE)
        elif (meaning := meanings.pop(item, None)) is not None:
            stack += reversed(_spelled(item, meaning, out, captions))
        elif tag == "br":
            out.separate(min(max(out.gap + 1, _LINE), _BLOCK))
        elif tag not in _APART:
            stack += item.children[::-1]
        elif tag in PREFORMATTED:
            out.separate(_BLOCK)
            if (code := code_text(item)).strip():
                out.write(code)
                out.gap = _BLOCK
        else:
            if tag in CELLS:
                out.tabs += cells > 0
                cells += 1
                out.at_start = True
            elif tag in _LINES:
                out.separate(_LINE)
                out.at_start = True
                cells = 0 if tag == "tr" else cells
            else:
                out.separate(_gap_around(tag, items))
            items += tag == "li"
            stack += ((tag, len(out.parts)), *reversed(item.children))
    return "".join(out.parts).lstrip("\t")


def _spelled(node: Node, meaning: means.Meaning, out: _Writer, captions: bool) -> list[Child]:
    """Return what to write in place of an element that means more than its tag."""
    match meaning:
        case means.Omitted():
            return []
        case means.Caption() if not captions:
            out.separate(_BLOCK if node.tag in BLOCKS else _SPACE)
            return []
        case means.Script(spelling):
            return spelling
        case means.Formula(text=text, display=display):
            return [Node("p", {}, [text])] if display else [text]
        case means.Task(done):
            return ["[x] " if done else "[ ] "]
        case means.Letter(label):
            return [f"{label} "]
        case means.NoteMark(note):
            return [f"[{note.label}]"]
        case means.Note(label=label):
            out.separate(_BLOCK)
            out.lead(f"[{label}]")
            return [*node.children, Node("p", {}, [])]
        case means.Callout(label=label) | means.Labelled(label=label) if label:
            return [Node("p", {}, [label]), node]
        case means.PostLine(author) if captions:
            return [Node("p", {}, [" · ".join(filter(None, (author, meaning.date, *meaning.standing)))]), node]
    return [node]


def _gap_around(tag: str, open_items: int) -> int:
    if tag in BLOCKS:
        return _LINE if tag in ("tbody", "thead", "tfoot") or (open_items and tag in ("ul", "ol")) else _BLOCK
    return _SPACE if tag in SPACED else _NONE

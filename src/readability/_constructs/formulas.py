"""Formulas: one `<math>` of each, whether KaTeX or MathJax has drawn it or is still to, and its TeX."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from .._dom.node import Child, Element, Node, deep_copy, elements, subtree, text_content, walk, with_origins
from .._dom.page import tag_name
from .._dom.reading import PREFORMATTED
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, names
from .._dom.trace import Verdict
from .._markup.names import Attributes, Stems, Words, class_of, names_of
from .editing import Tree, outside, parts
from .mathml import as_tex, as_text
from .meanings import Formula, Hint, MathClass

DRAWING = Words(
    "katex katex-display mathjax mathjax_chtml mathjax_display mathjax_preview mathjax_svg mwe-math-element"
)
DRAWN_BY_KATEX = Stems("katex")
DRAWN_FROM_SCRIPT = Stems(r"(?<!\S)(?:mathjax|mjxc)")
HOLDS_TEX = Words("arithmatex equation formula katex latex math mathjax stemblock tex")
DISPLAYED = Words("block display")
FALLBACK_PICTURE = Words("fallback")
SOURCE_ATTRIBUTES = ("data-equation", "data-expr", "data-formula", "data-latex", "data-math", "data-tex")
_EXPRESSION = pattern(r'"(?:persistentExpression|expression|latex)": ?("(?:[^"\\]|\\["\\/nrt]){1,5000}")')
_LOOKS_LIKE_TEX = pattern(
    r"\\(?:frac|sum|int|sqrt|exp|cdot|times|alpha|beta|tau|pi|left|math[a-z]+|displaystyle)\b|[\w}][_^]\{"
)
_CHARACTER = pattern("(?:mjx-c)?(1?[0-9A-F]{2,4})")
_PLAIN_TEX = pattern(r"(?<!\S)(?:math|latex|tex|arithmatex|mwe-math-fallback-image-\w+|katex-display)(?!\S)")

_DELIMITED = pattern(r"(?:\\\[|\$\$)(.+)(?:\\\]|\$\$)|(?:\\\(|\$)(.+)(?:\\\)|\$)|(\\begin\{.+)", re.DOTALL)
_STYLED = pattern(r"\{\\(?:display|text)style (.+)\}")
_COMMENT = pattern(r"(?<!\\)%.*+")

_STATING = {*SOURCE_ATTRIBUTES, "data-attrs"}
_LITERAL = PREFORMATTED | names("code kbd math samp script svg tt")
_DRAWN_ELEMENTS = names(
    "mfrac mi mn mo mover mroot mrow msqrt msub msubsup msup mtable mtd mtext mtr munder munderover texatom"
)
_NOT_IN_A_DRAWING = BLOCKS - {"div"}
_DOLLARS_ALLOWED = pattern(r"""["']\$["']\s?,\s?(?:right: ?)?["']\$["']""")
_OPENER = pattern(r"\\[(\[]|(?<!\\)\$\$?|\\begin\{[A-Za-z*]{1,20}\}")
_CLOSERS = {"\\(": "\\)", "\\[": "\\]", "$$": "$$", "$": "$"}
_DRAWINGS_OF_A_SCRIPT = 3
_MOST_ELEMENTS = 5000  # in the drawing of one formula
_MOST_IN_A_CONTAINER = 12
_LONGEST_SCRIPT = 5000  # that sets a library up

_COPY = Verdict("formula", "a drawing of a formula whose source is kept")


def is_picture_of_tex(image: Attributes) -> bool:
    return not HOLDS_TEX.all.isdisjoint(names_of(image).classes) or bool(
        _LOOKS_LIKE_TEX.search(image.get("alt", "")[:500])
    )


def stated_tex(element: Attributes) -> str:
    """Return the TeX that an element keeps in an attribute, bare or in JSON."""
    stated = next((value for name in SOURCE_ATTRIBUTES if (value := element.get(name, "").strip())), "")
    if not stated and (found := _EXPRESSION.search(element.get("data-attrs", ""))):
        return str(json.loads(found[1], strict=False))
    return "" if stated in ("true", "false", "inline", "block", "display") else stated


def drawn_character(element: Attributes) -> str:
    """MathJax gives the code of each character that it draws, in an attribute or in a class."""
    found = _CHARACTER.fullmatch(element.get("data-c", "") or class_of(element).partition(" ")[0])
    return character if found and (character := chr(int(found[1], 16))).isprintable() else ""


def is_bare_tex(element: Attributes) -> bool:
    """Pandoc writes TeX without delimiters, in `math inline` or `math display`."""
    words = names_of(element).naming
    return "math" in words and not words.isdisjoint(("display", "inline"))


def tex_layout(tag: str, element: Attributes) -> bool | None:
    """Return whether a formula in TeX is displayed, or None if the class names none. Both modes heed this."""
    classes = class_of(element)
    if ("math" in classes or "atex" in classes or classes == "tex") and _PLAIN_TEX.search(classes):
        return "display" in classes or tag == "div"
    return None


def undelimited(text: str) -> tuple[str, bool] | None:
    """Return the TeX between MathJax's delimiters, and whether they are those of a display."""
    found = _DELIMITED.fullmatch(text.strip())
    return found and (found[1] or found[2] or found[3], not found[2])


def formula_in(node: Node, hint: Hint | None) -> Formula | None:
    """Read a `<math>`, or an element whose class says that it is a formula."""
    display = isinstance(hint, MathClass) and hint.display
    if node.tag == "math":
        display = display or node.attrs.get("display") == "block" or node.attrs.get("mode") == "display"
        source = _on_one_line(_annotation(node) or node.attrs.get("alttext", ""))
        is_only_source = source and all(part.tag == "mtext" for part in elements(node))
        text = source if is_only_source else as_text(node) or source
        return Formula(source or as_tex(node), text, display) if text else None
    if node.tag == "img":
        source = node.attrs.get("alt", "")
    elif not elements(node) and (found := undelimited(text_content(node))):
        source, display = found
    else:
        return None
    source = _on_one_line(source)
    return Formula(source, source, display) if source else None


def _annotation(math: Node) -> str:
    for part in elements(math):
        for note in (part, *elements(part)):
            if note.tag == "annotation" and "tex" in note.attrs.get("encoding", "").lower().replace("text", ""):
                return text_content(note)
    return ""


def _on_one_line(tex: str) -> str:
    """A comment would swallow the lines after it."""
    *lines, last = tex.strip().split("\n")
    tex = " ".join(" ".join([*(_COMMENT.sub("", line) for line in lines), last]).split())
    styled = _STYLED.fullmatch(tex)
    return styled[1].strip() if styled else tex


def rewrite_formulas(tree: Tree) -> None:
    for script in tree.tagged("script"):
        _from_script(script, tree)
    stating = [node for node in tree.nodes if node.attrs and not _STATING.isdisjoint(node.attrs)]
    stated = [node for node in stating if _is_drawn_from_attribute(node, tree)]
    if drawings := tree.in_order([*tree.named(DRAWING), *tree.tagged("mjx-container"), *stated]):
        held = _formulas_held(tree)
        for node in drawings:
            if node.tag and node in held:
                _from_drawing(node, held[node], tree)
    has_mathml = bool(tree.tagged("math"))
    pictures = [node for node in tree.tagged("img") if "\\" in (alt := node.attrs.get("alt", "")) or "{" in alt]
    for node in tree.in_order([*tree.named(HOLDS_TEX), *pictures]):
        _from_container(node, tree, has_mathml=has_mathml)


def _is_drawn_from_attribute(node: Node, tree: Tree) -> bool:
    is_named = any(HOLDS_TEX.fit(each.attrs) for each in (node, *elements(node)[:1]))
    return node.tag in ("div", "span") and bool(stated_tex(node.attrs)) and (is_named or not tree.size(node))


def _math(tex: str, children: list[Child], *, display: bool) -> Node:
    attrs = {"alttext": str(tex.strip())} | ({"display": "block"} if display else {})
    return Node("math", attrs, [Node("mtext", {}, children)] if children else [])


def _from_script(script: Node, tree: Tree) -> None:
    """MathJax 2 keeps TeX in a script, after what it drew from it."""
    kind = script.attrs.get("type", "").lower()
    if not kind.startswith("math/") or "mml" in kind:
        tree.drop(script, _COPY)
        return
    tex = text_content(script).replace("% <![CDATA[", "").replace("%]]>", "")
    script.become(_math(tex, script.children, display="display" in kind))
    for drawing in tree.beside(script, -_DRAWINGS_OF_A_SCRIPT):
        if not DRAWN_FROM_SCRIPT.fit(drawing.attrs):
            break
        tree.drop(drawing, _COPY, repeats=tex)


def _formulas_held(tree: Tree) -> dict[Node, Node | None]:
    """Map what may be a drawing to the formula in it, if any. A drawing holds no paragraph, and one formula at most."""
    held: dict[Node, Node | None] = {}
    for node in reversed(tree.parents):
        inner = [child for child in elements(node) if child.tag]
        drawn = (child for child in inner if child.tag != "math")
        if node.tag != "math" and all(part in held and part.tag not in _NOT_IN_A_DRAWING for part in drawn):
            formulas = [found for child in inner if (found := held.get(child, child))]
            if len(formulas) < 2:
                held[node] = formulas[0] if formulas else None
    return held


def _from_drawing(node: Node, found: Node | None, tree: Tree) -> None:
    display = node.attrs.get("display") in ("true", "block") or DISPLAYED.fit(node.attrs)
    display = display or (node.tag == "div" and bool(stated_tex(node.attrs)))
    if found is not None:
        if node.tag != "mjx-container" and any(isinstance(part, str) for part in parts(node)):
            return  # a paragraph that is only named after the library
        math = deep_copy(found)
        math.attrs |= {"display": "block"} if display else {}
    elif tex := _stated_source(node) or _drawn_source(node):
        math = _math(tex, [], display=display)
    else:
        return
    if tree.drop(node, _COPY, repeats=text_content(math) + math.attrs.get("alttext", "")):
        node.become(math)


def _stated_source(node: Node) -> str:
    """MathJax 4 states it on the first element within."""
    inner = [] if node.source is None or node.tag != "mjx-container" else islice(node.source.iter("*"), 4)
    return stated_tex(node.attrs) or next(filter(None, map(stated_tex, inner)), "")


def _drawn_source(node: Node) -> str:
    """MathJax's drawings name the MathML element that each part is, and the code of each character."""
    if node.tag != "mjx-container" or node.source is None:
        return ""
    top, is_html = Node("math", {}, []), node.attrs.get("jax") == "CHTML"
    made: dict[Element | None, Node] = {}
    for element in islice(node.source.iter("*"), _MOST_ELEMENTS):
        parent = made[element] = made.get(element.getparent(), top)
        tag = tag_name(element).removeprefix("mjx-")
        if name := element.get("data-mml-node") or (tag if tag in _DRAWN_ELEMENTS else ""):
            made[element] = Node(name, {}, [])
            parent.children.append(made[element])
        elif character := drawn_character(element) or (element.text if tag in ("c", "utext") else ""):
            parent.children.append(character)
    for part in subtree(top):
        inner = elements(part)
        # They are drawn in another order than MathML has them in, and with the root's sign.
        if part.tag == "msubsup" and len(inner) == 3:
            part.children = [inner[0], inner[2], inner[1]]
        elif part.tag in ("msqrt", "mroot"):
            part.children = [each for each in inner if each.children != ["√"]]
        elif is_html and part.tag in ("mover", "munderover") and len(inner) > 1:
            below = inner[1].children if part.tag == "munderover" and inner[1].tag == "munder" else inner[1:]
            part.children = [*below, inner[0]]
    return as_tex(top)


def _from_container(node: Node, tree: Tree, *, has_mathml: bool) -> None:
    if node.tag == "img" and node.attrs.get("alt", "").strip() and is_picture_of_tex(node.attrs):
        picture = Node("img", {name: value for name, value in node.attrs.items() if name != "class"}, [])
        tree.put_before(node, _math(node.attrs["alt"], [picture], display=False))
        tree.drop(node)
    elif node.tag == "img" and FALLBACK_PICTURE.fit(node.attrs) and has_mathml:
        tree.drop(node)
    elif node.tag in ("code", "div", "span") and node.children and not elements(node):
        text = text_content(node)
        if is_bare_tex(node.attrs) and text.strip() and not undelimited(text):
            node.become(_math(text, node.children, display=DISPLAYED.fit(node.attrs)))


def mark_delimited_formulas(tree: Tree) -> None:
    """Delimiters count in a formula's container, and anywhere in a page that loads a library to look for them."""
    seen: set[Node] = set()
    for container in (*tree.named(HOLDS_TEX), *tree.tagged("math-renderer")):
        # An article may have the class `tag-math`.
        if container not in seen and not any(islice(walk(container), _MOST_IN_A_CONTAINER, None)):
            for node in outside(_LITERAL, container, seen):
                _mark_in(node, dollars=not elements(node) and bool(undelimited(text_content(node))))
    text = "".join([child for node in tree.nodes for child in node.children if isinstance(child, str)])
    if ("\\" in text or text.count("$") > 1) and (setup := _library_setup(tree)):
        dollars = _DOLLARS_ALLOWED.search(setup) is not None
        for node in outside(_LITERAL, tree.root, set()):
            _mark_in(node, dollars=dollars)


def _library_setup(tree: Tree) -> str:
    """Return the scripts that load or set up MathJax or KaTeX."""
    scripts = tree.page.all("script")
    sources = (" ".join([*map(str, script.values()), (script.text or "")[:_LONGEST_SCRIPT]]) for script in scripts)
    return " ".join(source for source in sources if _names_a_library(source))


def _names_a_library(script: str) -> bool:
    lower = script.lower()  # many times faster than a pattern that ignores case
    return "mathjax" in lower or "katex" in lower or "renderMathInElement" in script


def _mark_in(node: Node, *, dollars: bool) -> None:
    children: list[Child] = []
    for child in node.children:
        children += _split_at_formulas(child, dollars) if isinstance(child, str) else [child]
    node.children = children


def _split_at_formulas(text: str, dollars: bool) -> Iterator[Child]:
    done = 0
    unclosed = set() if dollars else {"$"}
    for found in _OPENER.finditer(text):
        opener = found[0]
        kind = opener[:2]
        if found.start() < done or kind in unclosed:
            continue
        closer = _CLOSERS.get(opener) or opener.replace("begin", "end", 1)
        end = text.find(closer, found.end())
        if end < 0:
            unclosed.add(kind)
        elif (tex := text[found.end() : end]).strip() and (opener != "$" or tex == tex.strip()):
            whole = text[found.start() : end + len(closer)]
            if found.start() > done:
                yield with_origins(text[done : found.start()], [text])
            display = opener not in ("\\(", "$")
            yield _math(tex if opener in _CLOSERS else whole, [with_origins(whole, [text])], display=display)
            done = end + len(closer)
    if done < len(text):
        yield with_origins(text[done:], [text])

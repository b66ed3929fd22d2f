"""Writes presentation MathML as TeX, and as one would type it in plain text."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from .._dom.node import Child, Node, elements
from .._dom.reading import is_blank, short_text
from .._dom.regexes import pattern
from .._dom.tags import names
from .superscripts import in_unicode


def _pairs(spaced: str) -> dict[str, str]:
    return {entry[0]: entry[1:] for entry in spaced.split()}


_COMMANDS = _pairs(
    "αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho "
    "σsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega "
    "⋅cdot ·cdot ×times ÷div ±pm ∓mp ∘circ ≤leq ≥geq ≠neq ≈approx ≡equiv ∼sim ∝propto ≪ll ≫gg ∞infty ∂partial "
    "∇nabla ∑sum ∏prod ∫int ∬iint ∮oint ∈in ∉notin ⊂subset ⊆subseteq ⊃supset ⊇supseteq ∪cup ∩cap ∅emptyset ∀forall "
    "∃exists ¬neg ∧wedge ∨vee ⊕oplus ⊗otimes →to ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow "
    "↦mapsto …ldots ⋯cdots ⋮vdots ⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ∣mid ⊥perp ℏhbar ℓell \\backslash"
)
_INVISIBLE = dict.fromkeys(map(ord, "\u2061\u2062\u2063\u2064\u200b"), "")
_ESCAPES = {ord(sign): "\\" + sign for sign in "{}#$%&_"}
_SYMBOLS = (
    _INVISIBLE
    | _ESCAPES
    | {ord(sign): f"\\{name} " for sign, name in _COMMANDS.items()}
    | {ord("−"): "-", ord("∗"): "*", ord("′"): "'", ord("″"): "''"}
)
_ACCENTS = _pairs("^hat ˆhat \u0302hat ¯overline ‾overline ―overline ~tilde ˜tilde →vec \u20d7vec ˙dot ¨ddot")
_FONTS = {"bold": "mathbf", "double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}
_FUNCTIONS = names("arccos arcsin arctan cos cosh cot det exp gcd inf lim ln log max min sec sin sinh sup tan tanh")
_TOKENS = names("mi mn mo ms mtext")
_UNSEEN = names("annotation annotation-xml mphantom mprescripts none")
# What the children after the first are to it.
_SCRIPTS = {"msub": "_", "msup": "^", "msubsup": "_^", "munder": "_", "mover": "^", "munderover": "_^"}
_SPACE_AFTER_COMMAND = pattern(r"(\\[A-Za-z]++) (?=[_^}])")

Parts = Sequence[Child]


def as_tex(math: Node) -> str:
    return _SPACE_AFTER_COMMAND.sub(r"\1", _write(math, _tex_parts))


def as_text(math: Node) -> str:
    return _write(math, _text_parts)


def _write(math: Node, parts_of: Callable[[Node, list[Node]], Parts]) -> str:
    written: list[str] = []
    stack: list[Child] = [math]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            written.append(item)
        elif item.tag not in _UNSEEN:
            stack += reversed(parts_of(item, elements(item)))
    return " ".join("".join(written).split())


def _joined(parts: Parts, separator: str) -> list[Child]:
    return [each for part in parts for each in (separator, part)][1:]


def _own_text(node: Node) -> str:
    return "".join([child for child in node.children if isinstance(child, str)])


def _fenced(node: Node, inner: list[Node], table: dict[int, str]) -> Parts:
    opener, closer = (node.attrs.get(*side).translate(table) for side in (("open", "("), ("close", ")")))
    return [opener, *_joined(inner, node.attrs.get("separators", ",").strip()[:1]), closer]


def _tex_parts(node: Node, inner: list[Node]) -> Parts:
    match node.tag, inner:
        case tag, [] if tag in _TOKENS:
            return [_tex_token(node)]
        case "mfrac", [above, below]:
            has_bar = not re.fullmatch(r"0[a-z]*", node.attrs.get("linethickness", ""))
            return ["\\frac{", above, "}{", below, "}"] if has_bar else ["{", above, " \\atop ", below, "}"]
        case "msqrt", _:
            return ["\\sqrt{", *_row(node), "}"]
        case "mroot", [base, degree]:
            return ["\\sqrt[", degree, "]{", base, "}"]
        case "mover", [base, accent] if name := _ACCENTS.get(short_text(accent, 1) or ""):
            return [f"\\{name}{{", base, "}"]
        case tag, [base, *scripts] if len(scripts) == len(_SCRIPTS.get(tag, "")) > 0:
            parts: list[Child] = ["{", base, "}"] if base.tag in _SCRIPTS else [base]
            for sign, script in zip(_SCRIPTS[tag], scripts, strict=True):
                text = _atom(script)
                if text and set(text) <= set("′″"):
                    parts.append(script)
                else:
                    parts += (sign, script) if len(text) == 1 and text.isalnum() else (sign + "{", script, "}")
            return parts
        case "mmultiscripts", _:
            return _multiscripts(inner, lambda sign, script: (sign + "{", script, "}"), "{}")
        case "mfenced", _:
            return _fenced(node, inner, _SYMBOLS)
        case "mtable", _:
            return ["\\begin{matrix} ", *_joined(inner, " \\\\ "), " \\end{matrix}"]
        case "mtr" | "mlabeledtr", _:
            return _joined(inner, " & ")
    return _row(node)


def _tex_token(node: Node) -> str:
    text = _own_text(node)
    if node.tag in ("ms", "mtext"):
        return f"\\text{{{text.translate(_INVISIBLE | _ESCAPES)}}}" if text.strip() else " "
    text = text.strip()
    if text in _FUNCTIONS:
        return f"\\{text} "
    is_word = node.tag == "mi" and len(text) > 1 and text.isalpha()
    font = _FONTS.get(node.attrs.get("mathvariant", ""), "mathrm" if is_word else "")
    # The italic letters of Unicode are only how a formula's letters look.
    plain = (unicodedata.normalize("NFKC", each) if _is_italic(each) else each for each in text)
    tex = "".join(plain).translate(_SYMBOLS)
    if font:
        return f"\\{font}{{{tex}}}"
    return f" {tex} " if node.tag == "mo" and (text in ("=", "<", ">") or tex.startswith("\\cdot ")) else tex


def _is_italic(character: str) -> bool:
    return character == "ℎ" or unicodedata.name(character, "").startswith("MATHEMATICAL ITALIC")


def _text_parts(node: Node, inner: list[Node]) -> Parts:
    match node.tag, inner:
        case tag, [] if tag in _TOKENS:
            text = _own_text(node).translate(_INVISIBLE)
            return [text if tag == "mtext" else f" {text} " if text in _FUNCTIONS else text.strip()]
        case "mfrac", [above, below]:
            return [*_grouped(above), "/", *_grouped(below)]
        case "msqrt", _:
            return ["√", *_grouped(Node("mrow", {}, node.children))]
        case "mroot", [base, degree]:
            return [*_grouped(base), "^(1/", *_grouped(degree), ")"]
        case tag, [base, *scripts] if len(scripts) == len(_SCRIPTS.get(tag, "")) > 0:
            parts: list[Child] = ["(", base, ")"] if base.tag == "mfrac" else [base]
            for sign, script in zip(_SCRIPTS[tag], scripts, strict=True):
                parts += _text_script(sign, script)
            return parts
        case "mmultiscripts", _:
            return _multiscripts(inner, _text_script, "")
        case "mfenced", _:
            return _fenced(node, inner, {})
        case "mtable", _:
            return _joined(inner, "; ")
        case "mtr" | "mlabeledtr", _:
            return _joined(inner, " ")
    row = _row(node)
    if len(row) == 1:
        return row
    # 1½ must not read as 11/2.
    fractions = {part for part in inner if part.tag == "mfrac"}
    return [each for part in row for each in (("(", part, ")") if part in fractions else (part,))]


def _text_script(sign: str, script: Node) -> Parts:
    is_flat = all(part.tag in _TOKENS for part in elements(script)) and script.tag in ("mrow", *_TOKENS)
    text = (short_text(script) or "").replace(" ", "") if is_flat else ""
    if text and set(text) <= set("′″"):
        return [text]
    spelled = in_unicode(text, "sup" if sign == "^" else "sub")
    return [spelled] if spelled else [sign + "(", script, ")"]


def _multiscripts(inner: list[Node], write: Callable[[str, Node], Parts], empty_base: str) -> Parts:
    """The base is followed by pairs of a subscript and a superscript, then by those that go before it."""
    split = next((place for place, part in enumerate(inner) if part.tag == "mprescripts"), len(inner))
    after, before = (
        [each for place, script in enumerate(side) if script.children for each in write("_^"[place % 2], script)]
        for side in (inner[1:split], inner[split + 1 :])
    )
    return [empty_base if before else "", *before, *inner[:1], *after]


def _row(node: Node) -> list[Child]:
    return [" "] if node.tag == "mspace" else [child for child in node.children if not is_blank(child)]


def _atom(node: Node) -> str:
    """Return the text of a single token, which may be wrapped in a row, or ""."""
    if node.tag == "mrow" and len(inner := elements(node)) == 1:
        node = inner[0]
    return _own_text(node).strip() if node.tag in ("mi", "mn", "mo") else ""


def _grouped(node: Node) -> Parts:
    return [node] if _atom(node) else ["(", node, ")"]

"""Serializes as a browser's `innerHTML` does, but that the only `<` is that of a tag.

A parser may take for raw text what we took for markup, or the reverse, and must find no tag in either.
"""

from html import escape

import lxml.html

from .._constructs.meanings import Template
from .._dom.node import Element
from .._dom.tags import RAW_TEXT, VOID
from .._extraction import wrap
from .tokens import Token

_PREFIXES = {
    "{http://www.w3.org/XML/1998/namespace": "xml:",
    "{http://www.w3.org/1999/xlink": "xlink:",
    "{http://www.w3.org/2000/xmlns/": "xmlns:",
}


def _by_lower_case(spaced: str) -> dict[str, str]:
    return {name.lower(): name for name in spaced.split()}


# The HTML standard's tables for restoring SVG's letter case, which lxml folds.
_SVG_TAGS = _by_lower_case(
    "altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend feColorMatrix "
    "feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feFlood "
    "feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight "
    "feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef linearGradient radialGradient textPath"
)
_SVG_ATTRIBUTES = _by_lower_case(
    "attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant edgeMode "
    "filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength keyPoints keySplines "
    "keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits "
    "numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ "
    "preserveAlpha preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions "
    "requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles "
    "surfaceScale systemLanguage tableValues targetX targetY textLength viewBox viewTarget xChannelSelector "
    "yChannelSelector zoomAndPan"
)


def _attributes(attrs: dict[str, str], in_svg: bool) -> str:
    parts = []
    for name, value in attrs.items():
        if "}" in name and name.startswith("{http"):
            namespace, _, local = name.partition("}")
            name = _PREFIXES.get(namespace, "") + local
        elif in_svg:
            name = _SVG_ATTRIBUTES.get(name, name)
        if "&" in value or '"' in value or "<" in value or "\xa0" in value:
            value = value.replace("&", "&amp;").replace('"', "&quot;").replace("<", "&lt;").replace("\xa0", "&nbsp;")
        parts.append(f' {name}="{value}"')
    return "".join(parts)


def inner_html(tokens: list[Token]) -> str:
    parts: list[str] = []
    open_tags = [""]
    drawings = 0
    for token in tokens:
        if isinstance(token, str):
            if "&" in token or "<" in token or ">" in token or "\xa0" in token:
                is_raw = open_tags[-1] in RAW_TEXT and not drawings
                token = token.replace("<", "&lt;") if is_raw else escape(token, quote=False).replace("\xa0", "&nbsp;")
            parts.append(token)
        elif token is None:
            tag = open_tags.pop()
            drawings -= tag == "svg"
            if tag not in VOID:
                parts.append(f"</{tag}>")
        else:
            tag, attrs, hint = token
            drawings += tag == "svg"
            if drawings:
                tag = _SVG_TAGS.get(tag, tag)
            open_tags.append(tag)
            parts.append(f"<{tag}{_attributes(attrs, drawings > 0)}>" if attrs else f"<{tag}>")
            if hint is not None and isinstance(hint, Template):
                parts.append(hint.html)
    return "".join(parts)


def to_element(tokens: list[Token]) -> Element:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    builder = lxml.etree.TreeBuilder(parser=parser)
    open_tags: list[str] = []
    try:
        for token in [("div", {}, None), *tokens, None]:
            if isinstance(token, str):
                builder.data(token)
            elif token is None:
                builder.end(open_tags.pop())
            else:
                builder.start(token[0], token[1])
                open_tags.append(token[0])
        top = builder.close()
    except ValueError:
        # lxml's API refuses the control characters and odd names that its parser accepts.
        markup = f"<div>{inner_html(tokens)}</div>".encode()
        top = next(lxml.html.document_fromstring(markup, parser).iter("div"))
    top.attrib.update(wrap([]).attrs)
    return top

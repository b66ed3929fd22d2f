"""The article as an lxml element, for a caller's `serializer`."""

import lxml.html

from .._dom.node import Element
from .._extraction import wrap
from .inner_html import inner_html
from .tokens import Token


def to_element(tokens: list[Token]) -> Element:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    try:
        top = _build(tokens, parser)
    except ValueError:
        # lxml's API refuses the control characters and odd names that its parser accepts.
        markup = f"<div>{inner_html(tokens)}</div>".encode()
        top = next(lxml.html.document_fromstring(markup, parser).iter("div"))
    top.attrib.update(wrap([]).attrs)
    return top


def _build(tokens: list[Token], parser: lxml.html.HTMLParser) -> Element:
    opened: list[Element] = [parser.makeelement("div")]
    closed: Element | None = None
    run: list[str] = []
    for token in [*tokens, None]:
        if isinstance(token, str):
            run.append(token)
            continue
        if run and closed is None:
            opened[-1].text = "".join(run)
        elif run and closed is not None:
            closed.tail = "".join(run)
        run = []
        if token is None:
            closed = opened.pop()
        else:
            opened.append(lxml.etree.SubElement(opened[-1], token[0], token[1]))
            closed = None
    assert closed is not None
    return closed

"""From either mode's tree to the tokens that an article keeps."""

from .._dom.inert import disarm
from .._dom.node import Element, Node, elements, subtree
from .._dom.page import Page
from .._dom.urls import Resolver
from .._extraction import Extraction
from .._mozilla.postprocess import clean_classes, fix_relative_uris, simplify_nested_elements
from .._options import Options
from .._render.inner_html import inner_html
from .._render.tokens import Token, flatten
from .._semantics.hints import Template, read_hints


def post_process(page: Page, content: Node, extraction: Extraction, options: Options) -> list[Token]:
    trace = extraction.trace
    nodes = subtree(content)
    hints = read_hints(nodes, options.allowed_video_regex)
    hints |= {node: _template(node.source) for node in nodes if node.tag == "template" and node.source is not None}
    fix_relative_uris(nodes, Resolver.of(page, options.url or extraction.url, heed_base=extraction.heeds_base))
    simplify_nested_elements(nodes, trace)
    if not options.keep_classes:
        clean_classes(nodes, options.classes_to_preserve)
    disarm(nodes)
    tokens = flatten(content, hints)
    # Tracked text refers to the source, which an article must not.
    return [str(token) if isinstance(token, str) else token for token in tokens] if trace.recording else tokens


def _template(element: Element) -> Template:
    from .._dom.build import Builder

    body = Builder(Page([element], [element]), templates=True).body()
    disarm(subtree(body))
    return Template(inner_html(flatten(elements(body)[0], {})))

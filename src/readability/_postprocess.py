"""From either mode's tree to the tokens that an article keeps."""

from ._dom.node import Node, subtree
from ._dom.page import Page
from ._dom.urls import Resolver
from ._extraction import Extraction
from ._mozilla.postprocess import clean_classes, fix_relative_uris, simplify_nested_elements
from ._options import Options
from ._render.hints import read_hints
from ._render.tokens import Token, flatten


def post_process(page: Page, content: Node, extraction: Extraction, options: Options) -> list[Token]:
    trace = extraction.trace
    nodes = subtree(content)
    hints = read_hints(nodes, content, options.allowed_video_regex)
    fix_relative_uris(nodes, Resolver.of(page, options.url or extraction.url, heed_base=extraction.heeds_base))
    simplify_nested_elements(nodes, trace)
    if not options.keep_classes:
        clean_classes(nodes, options.classes_to_preserve)
    tokens = flatten(content, hints)
    # Tracked text refers to the source, which an article must not.
    return [str(token) if isinstance(token, str) else token for token in tokens] if trace.recording else tokens

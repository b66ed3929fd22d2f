"""`_postProcessContent`: absolute URLs, fewer wrappers, no classes."""

from .._dom import js
from .._dom.node import Child, Node, walk
from .._dom.tags import names
from .._dom.urls import Resolver
from .._trace import Trace, Verdict
from .content import is_element_without_content, single_child

_MEDIA = names("img picture figure video audio source")
_WRAPPERS = ("div", "section")
_BESIDE_WRAPPER = Verdict("wrapper-text", "loose text ending in a space, lost when its wrapper was unwrapped")


def fix_relative_uris(nodes: list[Node], resolver: Resolver) -> None:
    """`_fixRelativeUris`."""
    script_links: set[Node] = set()
    for node in nodes:
        attrs = node.attrs
        if node.tag == "a":
            href = attrs.get("href")
            if href and href.startswith("javascript:"):
                node.tag, node.attrs, node.foreign = "span", {}, ""
                if len(node.children) == 1 and isinstance(node.children[0], str):
                    script_links.add(node)
            elif href:
                attrs["href"] = resolver.resolve(href)
        elif node.tag in _MEDIA:
            for name in ("src", "poster"):
                if attrs.get(name):
                    attrs[name] = resolver.resolve(attrs[name])
            if attrs.get("srcset"):
                attrs["srcset"] = resolver.resolve_srcset(attrs["srcset"])
    for node in nodes if script_links else ():
        node.children = [
            child.children[0] if not isinstance(child, str) and child in script_links else child
            for child in node.children
        ]


def simplify_nested_elements(content: Node, trace: Trace) -> None:
    """`_simplifyNestedElements`: drop empty wrappers, and merge a wrapper into the only one inside it."""
    with_text: set[Node] = set()

    def survives(node: Node) -> bool:
        while node.tag in _WRAPPERS and not node.attrs.get("id", "").startswith("readability"):
            if not node.length > 0 and is_element_without_content(node, with_text):
                return False
            inner = single_child(node, *_WRAPPERS)
            if inner is None:
                break
            for child in node.children:
                if isinstance(child, str):
                    trace.record(child, _BESIDE_WRAPPER)
            inner.attrs.update(node.attrs)
            with_text.discard(node)
            node.become(inner)
            node.length = inner.length
        return True

    for parent in walk(content):
        kept: list[Child] = [
            child
            for child in parent.children
            if isinstance(child, str) or child.tag not in _WRAPPERS or survives(child)
        ]
        parent.children = kept


def clean_classes(nodes: list[Node], preserved: frozenset[str]) -> None:
    """`_cleanClasses`."""
    for node in nodes:
        if "class" in node.attrs:
            value = node.attrs["class"]
            names = js.split_at_spaces(value) if any(map(value.__contains__, preserved)) else ()
            if kept := " ".join([name for name in names if name in preserved]):
                node.attrs["class"] = kept
            else:
                del node.attrs["class"]

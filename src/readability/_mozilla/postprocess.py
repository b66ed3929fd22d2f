"""`_postProcessContent`: absolute URLs, fewer wrappers, no classes."""

import re

from .._dom import js
from .._dom.node import Node
from .._dom.tags import names
from .._dom.trace import Trace, Verdict
from .._dom.urls import Resolver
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


def simplify_nested_elements(nodes: list[Node], trace: Trace) -> None:
    """`_simplifyNestedElements`: drop empty wrappers, and merge a wrapper into the only one inside it."""
    with_text: set[Node] = set()
    merged: set[Node] = set()
    empty: set[Node] = set()
    for node in [node for node in nodes if node.tag in _WRAPPERS]:  # outer ones come first
        judged = node  # the node whose measures hold for this place
        while node not in merged and not node.attrs.get("id", "").startswith("readability"):
            if judged.length <= 0 and is_element_without_content(judged, with_text):
                empty.add(node)
                break
            inner = single_child(node, *_WRAPPERS)
            if inner is None:
                break
            for child in node.children if trace.recording else ():
                if isinstance(child, str):
                    trace.record(child, _BESIDE_WRAPPER)
            inner.attrs.update(node.attrs)
            node.become(inner)
            merged.add(judged := inner)
    for node in nodes if empty else ():
        if not empty.isdisjoint(node.children):
            node.children = [child for child in node.children if child not in empty]


def clean_classes(nodes: list[Node], preserved: frozenset[str]) -> None:
    """`_cleanClasses`."""
    any_preserved = re.compile("|".join(map(re.escape, preserved))).search
    for node in nodes:
        attrs = node.attrs
        if "class" in attrs:
            value = attrs["class"]
            if any_preserved(value) and (kept := " ".join(filter(preserved.__contains__, js.split_at_spaces(value)))):
                attrs["class"] = kept
            else:
                del attrs["class"]

"""Imports point down, and form no circle."""

import ast
import re
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

SOURCE = ROOT / "src"
# A part may import from those after it, and from modules that are in no part.
LAYERS = ["_cli", "_api", "_explain", "_accurate", "_mozilla", "_render", "_semantics", "_markup", "_dom"]
READS = re.compile(r"""[\w.]+(?:\.get\(|\[)'(?:class|role|style)'|'(?:class|role|style)' in """)
STAGES = [
    "readerable",
    "pipeline",
    "include",
    "explain",
    "assemble",
    "scripts",
    "status",
    "describe",
    "decide",
    "policy",
    "score",
    "records",
    "schema",
    "read",
    "sheet",
    "lexicon",
]


def imports():
    """Return each module with the modules of the package that it imports, in functions too."""
    paths = {
        ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in SOURCE.rglob("*.py")
    }
    found = {}
    for name, path in paths.items():
        package = path.relative_to(SOURCE).parts[:-1]
        found[name] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = ".".join([*package[: len(package) - node.level + 1], *filter(None, [node.module])])
                found[name] |= {inner if (inner := f"{base}.{each.name}") in paths else base for each in node.names}
    return found


IMPORTS = imports()


def test_there_is_no_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(IMPORTS) > 100


def crossings(prefix):
    def part(name):
        return name.removeprefix(prefix).partition(".")[0] if name.startswith(prefix) else None

    return {(part(name), part(other)) for name, others in IMPORTS.items() for other in others}


@pytest.mark.parametrize(("prefix", "order"), [("readability.", LAYERS), ("readability._accurate.", STAGES)])
def test_imports_point_down(prefix, order):
    within = [(a, b) for a, b in crossings(prefix) if a in order and b in order and a != b]
    assert within
    assert [(a, b) for a, b in within if order.index(a) > order.index(b)] == []


def test_the_modes_do_not_render():
    assert crossings("readability.").isdisjoint({("_accurate", "_render"), ("_mozilla", "_render")})


def test_only_the_markup_layer_reads_classes_roles_and_styles():
    """The model's weights are for any word at all, so it may ask for an element's words."""
    found = set()
    for path in (*(SOURCE / "readability/_accurate").rglob("*.py"), *(SOURCE / "readability/_semantics").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, (ast.Call, ast.Subscript, ast.Compare)) and READS.match(ast.unparse(node)):
                found.add((path.name, ast.unparse(node)))
            elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("Words", "Stems"):
                found.update((path.name, each.value) for each in node.args if isinstance(each, ast.Constant))
            elif isinstance(node, ast.Attribute) and ast.unparse(node).endswith(("names.words", "names.classes")):
                found.add((path.name, node.attr))
    assert found == {("words.py", "words")}

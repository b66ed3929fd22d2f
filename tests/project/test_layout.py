"""Imports point down, and form no circle."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

SOURCE = ROOT / "src"
# A part may import from those after it, and from modules that are in no part.
LAYERS = ["_cli", "_api", "_explain", "_accurate", "_mozilla", "_render", "_constructs", "_markup", "_dom"]
STAGES = "precheck pipeline include verdicts pages assemble embedded status describe decide score read".split()
STAGES += ["sheet", "lexicon"]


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
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(IMPORTS) > 0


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


def test_a_file_is_short_and_its_name_is_its_own():
    paths = list(SOURCE.rglob("*.py"))
    assert [path.name for path in paths if path.read_text("utf-8").count("\n") > 450] == []
    assert [name for name, count in Counter(path.name for path in paths).items() if count > 1] == ["__init__.py"]

"""Measures how many small changes to the accurate mode the tests notice, without the page sets.

usage: mutate.py [--seed N] [--count N] [--only PATH...]; needs pytest-cov, and a system that can fork.

Each mutant is one change, drawn evenly from all that can be made: a comparison turned round, `and` for `or`, a dropped
`not` or operand, a condition made constant, another operator or number, or a dropped statement. It runs the tests that
reach its line, the quickest first. The survivors are printed.
"""

import argparse
import ast
import gc
import importlib
import os
import pkgutil
import random
import resource
import signal
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from _pytest.runner import runtestprotocol
from coverage import CoverageData

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("_accurate", "_markup", "_constructs")
# These run other processes, or only the default mode. Leaving them out can only lower the figure.
SKIPPED = (
    "cli",
    "deferral",
    "markdown_safety",
    "corpus",
    "differential",
    "document",
    "limits",
    "packaging",
    "page_sets",
    "reader_page",
    "recipes",
)
SWAPS = {
    **{ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.BitAnd: ast.BitOr},
}
PATIENCE = 120  # seconds for one test, after which a mutant counts as an endless loop


def changes(node):
    """Yield each part of a node that can change, with what it becomes."""
    match node:
        case ast.Compare(left, [op, *ops], others):
            yield node, ast.Compare(left, [SWAPS[type(op)](), *ops], others)
        case ast.BoolOp(op, values):
            yield node, ast.BoolOp(SWAPS[type(op)](), values)
            yield node, values[0] if len(values) == 2 else ast.BoolOp(op, values[:-1])
        case ast.BinOp(left, op, right) if type(op) in SWAPS:
            yield node, ast.BinOp(left, SWAPS[type(op)](), right)
        case ast.UnaryOp(ast.Not(), operand):
            yield node, operand
        case ast.If(test) | ast.IfExp(test):
            yield test, ast.Constant(False)
        case ast.Constant(bool(value)):
            yield node, ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield node, ast.Constant(value + 1)
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Continue() | ast.Break():
            yield node, ast.Pass()


def mutants(path):
    """Yield the line, a description and the new source of each mutant of the functions in a file."""
    source = path.read_bytes()
    starts = [0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    inside = dict.fromkeys(node for function in functions for part in function.body for node in ast.walk(part))
    spared = {inner for node in inside if isinstance(node, ast.JoinedStr) for inner in ast.walk(node)}
    # `zip(strict=True)` is an assertion, which no page can tell from its absence.
    spared |= {node.value for node in inside if isinstance(node, ast.keyword) and node.arg == "strict"}
    for old, new in (change for node in inside if node not in spared for change in changes(node)):
        start, end = starts[old.lineno - 1] + old.col_offset, starts[old.end_lineno - 1] + old.end_col_offset
        lines = "\n" * (old.end_lineno - old.lineno)  # so that the functions after it keep their places
        text = f"pass{lines}" if isinstance(new, ast.Pass) else f"({ast.unparse(new)}{lines})"
        yield old.lineno, f"{ast.unparse(old)} -> {ast.unparse(new)}", source[:start] + text.encode() + source[end:]


def tests_by_line(files, scratch):
    """Return the tests that reach each line of each file, the quickest first."""
    flags = [*(f"--cov=src/readability/{name}" for name in FOLDERS), "--cov-context=test", "--cov-report="]
    command = [sys.executable, "-m", "pytest", "-q", *flags, f"--junitxml={scratch}/times.xml", *files]
    subprocess.run(command, env=os.environ | {"COVERAGE_FILE": f"{scratch}/lines"}, check=True, stdout=sys.stderr)
    times = {
        case.get("name"): float(case.get("time")) for case in ElementTree.parse(f"{scratch}/times.xml").iter("testcase")
    }
    (data := CoverageData(f"{scratch}/lines")).read()
    found = defaultdict(list)
    for name in data.measured_files():
        for line, contexts in data.contexts_by_lineno(name).items():
            tests = {context.rpartition("|")[0] for context in contexts} - {""}
            found[Path(name), line] = sorted(tests, key=lambda test: (times.get(test.partition("::")[2], 0), test))
    return found


def install(path, source):
    """Give the functions of a module that is loaded already the code of this source."""
    codes = [compile(source, str(path), "exec")]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    by_place = {(code.co_qualname, code.co_firstlineno, code.co_freevars): code for code in codes}
    for each in gc.get_objects():
        if type(each) is FunctionType and (old := each.__code__).co_filename == str(path):
            each.__code__ = by_place.get((old.co_qualname, old.co_firstlineno, old.co_freevars), old)
        elif type(each).__name__ == "_lru_cache_wrapper" and each.__module__.startswith("readability"):
            each.cache_clear()


def survives(path, source, items):
    """Run the tests in a child process, until one fails."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    resource.setrlimit(resource.RLIMIT_AS, (4 * 2**30,) * 2)
    install(path, source)
    for item, following in zip(items, [*items[1:], None], strict=True):
        signal.alarm(PATIENCE)
        if any(report.failed for report in runtestprotocol(item, log=False, nextitem=following)):
            os._exit(1)
    os._exit(0)


class Run:
    """A plug-in that takes the place of pytest's loop, so that the tests are collected only once."""

    def __init__(self, sample, reach):
        self.sample, self.reach = sample, reach

    def pytest_runtestloop(self, session):
        for module in pkgutil.walk_packages([str(ROOT / "src" / "readability")], "readability."):
            importlib.import_module(module.name)
        items, survivors = {item.nodeid: item for item in session.items}, 0
        assert survives(self.sample[0][0], self.sample[0][0].read_bytes(), session.items[::20]), (
            "the tests fail as it is"
        )
        for path, line, change, source in self.sample:
            # A line within a longer statement, or one that a cache spares, may have no tests of its own.
            tests = next(filter(None, (self.reach[path, at] for at in range(line, line - 3, -1))), items)
            if survives(path, source, [items[test] for test in tests]):
                survivors += 1
                print(f"{path.relative_to(ROOT)}:{line}: {change}", flush=True)
        print(f"{len(self.sample) - survivors} of {len(self.sample)} mutants die")
        return True


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--count", type=int, default=150)
    cli.add_argument("--only", nargs="*", help="parts of the paths to mutate")
    args = cli.parse_args()
    os.chdir(ROOT)
    files = [str(path) for path in sorted(Path("tests").rglob("test_*.py"))]
    files = [name for name in files if not any(f"test_{word}" in name for word in SKIPPED)]
    paths = sorted(path for name in FOLDERS for path in (ROOT / "src" / "readability" / name).rglob("*.py"))
    paths = [path for path in paths if not args.only or any(part in str(path) for part in args.only)]
    sample = random.Random(args.seed).sample([(path, *each) for path in paths for each in mutants(path)], args.count)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"READABILITY_CORPUS": scratch, "CI": ""}
        pytest.main(["-q", "-s", "--tb=no", *files], plugins=[Run(sample, tests_by_line(files, scratch))])

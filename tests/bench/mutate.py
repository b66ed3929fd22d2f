"""Measures how many small changes to the accurate mode the tests notice, without the page sets.

usage: mutate.py [--seed N] [--count N] [--jobs N] [--only PATH...]; needs pytest-cov.

Each mutant is one change, drawn evenly from all that can be made: a comparison turned round, `and` for `or`, a dropped
`not` or operand, a condition made constant, another operator or number, or a dropped statement. It runs the tests that
reach its line, the quickest first. The survivors are printed.
"""

import argparse
import ast
import os
import random
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coverage import CoverageData

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("_accurate", "_markup", "_semantics")
# These run other processes, or only the default mode. Leaving them out can only lower the figure.
SKIPPED = ("cli", "corpus", "differential", "document", "limits", "packaging", "page_sets", "reader_page", "recipes")
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
SWAPS = {
    **{ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And},
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.BitAnd: ast.BitOr},
}
PATIENCE = 120  # seconds, after which a mutant counts as an endless loop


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
    quoted = {inner for node in inside if isinstance(node, ast.JoinedStr) for inner in ast.walk(node)}
    for old, new in (change for node in inside if node not in quoted for change in changes(node)):
        start, end = starts[old.lineno - 1] + old.col_offset, starts[old.end_lineno - 1] + old.end_col_offset
        text = "pass" if isinstance(new, ast.Pass) else f"({ast.unparse(new)})"
        yield old.lineno, f"{ast.unparse(old)} -> {text}", source[:start] + text.encode() + source[end:]


def environment(folder):
    return os.environ | {"PYTHONPATH": str(folder / "src"), "READABILITY_CORPUS": str(folder / "none"), "CI": ""}


def tests_by_line(folder):
    """Return the tests that reach each line of each file, the quickest first."""
    files = [str(path.relative_to(folder)) for path in sorted((folder / "tests").rglob("test_*.py"))]
    files = [name for name in files if not any(f"test_{word}" in name for word in SKIPPED)]
    flags = [
        *(f"--cov=src/readability/{name}" for name in FOLDERS),
        "--cov-context=test",
        "--cov-report=",
        "--junitxml=times.xml",
    ]
    subprocess.run([*PYTEST, *flags, *files], cwd=folder, env=environment(folder), check=True, stdout=sys.stderr)
    times = {
        case.get("name"): float(case.get("time")) for case in ElementTree.parse(folder / "times.xml").iter("testcase")
    }
    (data := CoverageData(folder / ".coverage")).read()
    found = defaultdict(list)
    for name in data.measured_files():
        for line, contexts in data.contexts_by_lineno(name).items():
            tests = {context.rpartition("|")[0] for context in contexts} - {""}
            found[Path(name), line] = sorted(tests, key=lambda test: (times.get(test.partition("::")[2], 0), test))
    return found, files


def survives(folder, path, source, tests):
    with tempfile.TemporaryDirectory() as top:
        copy = Path(shutil.copytree(folder, Path(top, "project")))
        (copy / path.relative_to(folder)).write_bytes(source)
        (copy / "chosen.txt").write_text("\n".join(tests), "utf-8")
        command = ["prlimit", f"--as={4 * 2**30}", *PYTEST, "-x", "--tb=no", "@chosen.txt"]
        try:
            status = subprocess.run(
                command, cwd=copy, env=environment(copy), capture_output=True, timeout=PATIENCE
            ).returncode
        except subprocess.TimeoutExpired:
            return False
        assert status in (0, 1, 2), f"pytest could not run: status {status}"
        return status == 0


def main(args, folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*"))
    reach, everything = tests_by_line(folder)
    paths = sorted(path for name in FOLDERS for path in (folder / "src" / "readability" / name).rglob("*.py"))
    paths = [path for path in paths if not args.only or any(part in str(path) for part in args.only)]
    sample = random.Random(args.seed).sample([(path, *each) for path in paths for each in mutants(path)], args.count)

    def run(mutant):
        path, line, change, source = mutant
        # A line within a longer statement, or one that a cache spares, may have no tests of its own.
        tests = next(filter(None, (reach[path, at] for at in range(line, line - 3, -1))), everything)
        if is_alive := survives(folder, path, source, tests):
            print(f"{path.relative_to(folder)}:{line}: {change}", flush=True)
        return is_alive

    with ThreadPoolExecutor(args.jobs) as pool:
        survivors = sum(pool.map(run, sample))
    print(f"{args.count - survivors} of {args.count} mutants die")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--count", type=int, default=150)
    cli.add_argument("--jobs", type=int, default=1)
    cli.add_argument("--only", nargs="*", help="parts of the paths to mutate")
    with tempfile.TemporaryDirectory() as scratch:
        main(cli.parse_args(), Path(scratch, "project").resolve())

"""The package as a user installs it."""

import json
import os
import subprocess
import sys
import venv

import pytest
from helpers import FIXTURES, MODES, ROOT, require


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    require(os.environ.get("READABILITY_TEST_PACKAGING"), "READABILITY_TEST_PACKAGING=1, git and a package index")
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, cwd=ROOT)
    return folder


def install(target, folder):
    venv.create(folder / "venv", with_pip=True)
    run(folder / "venv/bin/pip", "install", "-q", target, cwd=folder)
    return folder / "venv/bin"


@pytest.mark.parametrize("form", ["*-py3-none-any.whl", "*.tar.gz", "git"])
def test_it_installs_and_runs_both_modes(built, form, tmp_path):
    programs = install(f"git+{ROOT.as_uri()}" if form == "git" else next(built.glob(form)), tmp_path)
    for mode in MODES:
        line = run(programs / "readability", FIXTURES / "pack/news.html", "-f", "json", "--mode", mode, cwd=tmp_path)
        assert json.loads(line)["title"] == "Tide mill turns again after sixty years"


def test_a_users_mypy_sees_the_types(built, tmp_path):
    programs = install(next(built.glob("*.whl")), tmp_path)
    code = "import readability\nfound = readability.Readability('').parse()\nassert found\nreveal_type(found.title)"
    flags = ["--strict", "--python-executable", programs / "python", "-c", code]
    assert '"str | None"' in run(sys.executable, "-m", "mypy", *flags, cwd=tmp_path).replace("builtins.", "")

import gzip
import json
import os
import signal
import subprocess
import sys

import pytest
from helpers import HOSTILE, NEWS, URL, page, parse, tree

COMMAND = [sys.executable, "-m", "readability"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture
def run(tmp_path):
    def run(*arguments, stdin="", files=None):
        for name, data in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        env = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
        done = subprocess.run([*COMMAND, *arguments], input=stdin.encode(), capture_output=True, cwd=tmp_path, env=env)
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_the_formats(run):
    article = parse(NEWS, url=URL)
    assert run("--url", URL, stdin=NEWS) == (0, f"# {article.title}\n\n{article.to_markdown()}\n", "")
    assert run("-f", "text", stdin=NEWS)[1] == f"{article.title}\n\n{article.to_text()}\n"
    assert json.loads(run("-", "-f", "json", "--url", URL, stdin=NEWS)[1]) == {**article.to_dict(), "path": "-"}


def test_the_reader_page_escapes_the_title_and_byline(run):
    reader = tree(run("-f", "html", stdin=HOSTILE)[1])
    assert reader.findtext(".//h1") == parse(HOSTILE).title
    assert reader.findtext(".//header/p") == "<img src=x onerror=ran()>"
    assert not reader.xpath("//script | //@onerror")


def test_the_options_reach_the_library(run):
    flags = ["--mode", "accurate", "--root", "main", "--exclude", "h2", "--exclude", "figure", "--encoding", "koi8-r"]
    data = NEWS.replace("drizzle", "дождя").encode("koi8-r")
    expected = parse(data, mode="accurate", root="main", exclude=["h2", "figure"], encoding="koi8-r")
    assert json.loads(run("a.html", "-f", "json", *flags, files={"a.html": data})[1])["content"] == expected.content
    assert "дождя" in expected.content


def test_explain(run):
    assert "kept     sibling-paragraph  Enjoying our" in run("--explain", stdin=NEWS)[1]
    row = json.loads(run("--explain", "-f", "json", stdin=NEWS)[1])
    assert list(row) == ["path", "article", "decisions"]
    assert list(row["decisions"][0]) == ["text", "kept", "rule", "detail", "path"]
    assert tree(run("--explain", "-f", "html", stdin=NEWS)[1]).xpath("//li[@class='dropped']")
    status, table, _ = run("--explain", stdin="<p hidden>zebra")
    assert status == 1 and "zebra" in table


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_folder_is_read_in_order_and_bad_files_are_named(run, jobs):
    good = {f"in/{number:02}.html": page(head=f"<title>{number}</title>") for number in range(40)}
    good |= {"in/sub dir/café.XHTML": NEWS.encode("utf-16"), "in/sub dir/d.Htm.GZ": gzip.compress(NEWS.encode())}
    bad = {"in/cut.html.gz": gzip.compress(NEWS.encode())[:99], "in/deep.html": "<div>" * 3000, "in/empty.htm": ""}
    bad |= {"in/bomb.html.gz": gzip.compress(b" " * 2**20) * 200, "in/notes.txt": NEWS}
    status, out, err = run("in", "missing.html", "-", "-f", "json", "-j", jobs, files=good | bad, stdin=NEWS)
    assert status == 1
    assert [json.loads(line)["path"] for line in out.splitlines()] == [*good, "-"]
    causes = ["bomb.html.gz: the page is larger", "cut.html.gz: damaged", "2,048", "no article", "No such file"]
    assert all(cause in line for cause, line in zip(causes, err.splitlines(), strict=True))


def test_output_mirrors_names_and_overwrites_no_other_result(run, tmp_path):
    files = {name: page(head=f"<title>{name}</title>") for name in ("in/a.htm", "in/a.html", "in/b/c.html", "A.html")}
    assert run("in", "A.html", "-o", "out", files=files) == (0, "", "")
    out = tmp_path / "out"
    written = {str(path.relative_to(out)): path.read_text().split()[1] for path in out.rglob("*") if path.is_file()}
    assert written == {"a.md": "in/a.htm", "a-2.md": "in/a.html", "b/c.md": "in/b/c.html", "A-3.md": "A.html"}


def test_output_never_overwrites_an_input(run, tmp_path):
    status, _, err = run("in", "-f", "html", "-o", "in", files={"in/a.htm": NEWS, "in/a.html": NEWS})
    assert status == 1 and "is an input" in err
    assert (tmp_path / "in/a.html").read_text("utf-8") == NEWS


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["https://example.com/"], "curl -sL https://example.com/ | readability"),
        (["--root", "p >"], "CSS selector"),
        (["--encoding", "klingon"], "unknown encoding"),
        (["-j", "0"], "1 or more"),
        (["-f", "pdf"], "invalid choice"),
        (["-o", "file"], "cannot make the folder"),
    ],
)
def test_wrong_usage(run, arguments, advice):
    status, out, err = run(*arguments, files={"file": ""})
    assert (status, out) == (2, "") and advice in err


def test_version(run):
    assert run("--version")[1].startswith("readability 0.")


@pytest.mark.parametrize("flags", [[], ["-f", "text"], ["-f", "html"], ["-f", "json"], ["--explain"]])
def test_control_characters_never_reach_the_terminal(run, flags):
    html = page("<p>café \x1b[2J\x9b\x07 end</p><pre>\x1b&#13;</pre>", head="<title>\x1b]0;x</title>")
    _, out, err = run("-", "\x1b.html", *flags, stdin=html)
    assert "café" in out and "No such file" in err
    assert not set(out + err) & set("\x1b\x9b\x07\r")


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("status", [130, 141])
def test_ctrl_c_and_a_closed_pipe_end_quietly(tmp_path, jobs, status):
    (tmp_path / "a.html").write_text(NEWS, "utf-8")
    with subprocess.Popen(
        [*COMMAND, *["a.html"] * 5000, "-j", jobs],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        if status == 130:
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", status)


@posix
def test_a_terminal_gets_a_progress_bar(tmp_path):
    import pty
    import termios

    (tmp_path / "a.html").write_text(NEWS, "utf-8")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    code = "import readability._cli as c; c.outputs._QUIET_SECONDS = 0; c.main(['a.html'] * 3)"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.set_blocking(ours, False)
    assert b"0/3" in os.read(ours, 4096)

"""The command under signals, killed workers and closed streams."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import COMMAND, NEWS

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")
PATIENCE = 60


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "a.html").write_text(NEWS, "utf-8")
    monkeypatch.chdir(tmp_path)


def start(*arguments):
    return subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("jobs", [pytest.param("1", id="one job"), pytest.param("2", id="two jobs")])
@pytest.mark.parametrize("status", [130, 141], ids=["Ctrl-C", "a closed pipe"])
def test_ctrl_c_and_a_closed_pipe_end_quietly(jobs, status):
    with start(*["a.html"] * 5000, "-j", jobs) as process:
        process.stdout.readline()
        if status == 130:
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", status)


@pytest.mark.parametrize(("number", "status"), [(15, 143), (9, -9)], ids=["SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_command(number, status):
    os.mkfifo("slow.html")
    with start("slow.html", *["a.html"] * 50, "-j", "2") as process, open("slow.html", "wb"):
        process.send_signal(number)
        # The workers share these pipes, which end only when all of them have.
        assert (*process.communicate(timeout=PATIENCE), process.returncode) == (b"", b"", status)


def reader_of(name, command):
    """Return the id of the command's worker that has this file open."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
            with suppress(OSError):
                if os.getpgid(pid) == command.pid and any(
                    fd.samefile(name) for fd in Path(f"/proc/{pid}/fd").iterdir()
                ):
                    return pid
        time.sleep(0.05)
    raise TimeoutError(name)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_killed_worker_costs_its_own_page_only():
    slow = {"one.html": signal.SIGKILL, "two.html": signal.SIGTERM, "three.html": signal.SIGKILL}
    for name in slow:
        os.mkfifo(name)
    with start("a.html", *slow, "a.html", "a.html", "-j", "2", "-f", "json") as process:
        for name, number in slow.items():
            with open(name, "wb"):
                os.kill(reader_of(name, process), number)
        out, err = process.communicate(timeout=PATIENCE)
    assert [json.loads(line)["path"] for line in out.splitlines()] == ["a.html"] * 3
    assert err.decode().splitlines() == [
        f"readability: {name}: its worker process was killed by signal {number}" for name, number in slow.items()
    ]
    assert process.returncode == 1


def shell(line):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("jobs", [pytest.param("1", id="one job"), pytest.param("2", id="two jobs")])
def test_closed_streams(jobs):
    closed = "readability: cannot write the output: standard output is closed\n"
    assert shell(f"a.html . -j {jobs} >&-") == (1, "", closed)
    assert shell(f"a.html . -j {jobs} -o out <&- >&- 2>&-") == (0, "", "")
    assert Path("out/a.md").read_text("utf-8").startswith("# Tide mill")
    status, out, _ = shell(f"missing.html a.html -j {jobs} 2>&-")
    assert status == 1 and out.startswith("# Tide mill")
    assert shell(f"- a.html -j {jobs} <&-") == (1, out, "readability: -: standard input is closed\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk():
    assert shell("a.html >/dev/full") == (1, "", "readability: cannot write the output: No space left on device\n")
    status, out, _ = shell("missing.html a.html 2>/dev/full")
    assert status == 1 and out.startswith("# Tide mill")


def test_a_terminal_gets_a_progress_bar():
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    code = "import readability._cli as c; c.console._QUIET_SECONDS = 0; c.main(['a.html'] * 3)"
    subprocess.run([sys.executable, "-c", code], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.set_blocking(ours, False)
    assert b"0/3" in os.read(ours, 4096)


@pytest.mark.parametrize("jobs", [pytest.param("1", id="one job"), pytest.param("2", id="two jobs")])
def test_a_malformed_mhtml_header_costs_its_own_page_only(run, jobs):
    files = {"b.mht": f"MIME-Version: 1.0\nContent-Type: text/html; charset*\n\n{NEWS}"}
    status, out, err = run("a.html", "b.mht", "a.html", "-f", "json", "-j", jobs, files=files)
    paths = [json.loads(line)["path"] for line in out.splitlines()]
    # Later Pythons read this header.
    assert (status, paths, err) in [
        (1, ["a.html"] * 2, "readability: b.mht: damaged MHTML: a header cannot be read\n"),
        (0, ["a.html", "b.mht", "a.html"], ""),
    ]


@pytest.mark.parametrize("jobs", [pytest.param("1", id="one job"), pytest.param("2", id="two jobs")])
def test_any_exception_costs_its_own_page_only(jobs):
    Path("b.html").write_text(NEWS, "utf-8")
    code = f"""
import multiprocessing, readability._cli as c
multiprocessing.set_start_method("fork")
read = c.task.read_page
c.task.read_page = lambda name: read({{"a.html": name}}[name])
c.main(["a.html", "b.html", "a.html", "-f", "json", "-j", "{jobs}"])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (len(done.stdout.splitlines()), done.stderr) == (2, "readability: b.html: unexpected KeyError: 'b.html'\n")

"""The files that the command reads and writes."""

import base64
import codecs
import gzip
import io
import json
import os
import quopri
import subprocess
import zipfile

import pytest
from helpers import COMMAND, NEWS, URL, page, parse


def titled(*names):
    return {name: page(head=f"<title>{name}</title>") for name in names}


def titles(folder):
    return {path.name: path.read_text().split()[1] for path in folder.iterdir()}


@pytest.mark.parametrize("jobs", [pytest.param("1", id="one job"), pytest.param("2", id="two jobs")])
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


def test_clashing_names_do_not_depend_on_the_order_of_the_inputs(run, tmp_path):
    files = titled("x/a.html", "y/a.html", "z/a-2.html")
    run("x", "y", "z", "-o", "one", files=files)
    run("z", "y", "x", "-o", "other")
    expected = {"a.md": "x/a.html", "a-3.md": "y/a.html", "a-2.md": "z/a-2.html"}
    assert titles(tmp_path / "one") == titles(tmp_path / "other") == expected


def test_a_page_keeps_its_name_when_others_come_and_go(run, tmp_path):
    try:
        os.setxattr(tmp_path, "user.test", b"1")
    except (AttributeError, OSError):
        pytest.skip("needs a file system with extended attributes")
    run("y", "z", "-o", "out", files=titled("y/a.html", "z/a.html"))
    run("x", "y", "z", "-o", "out", files=titled("x/a.html"))
    run("z", "-o", "out")
    assert titles(tmp_path / "out") == {"a.md": "y/a.html", "a-2.md": "z/a.html", "a-3.md": "x/a.html"}


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param(["-o", "out"], id="a subfolder"),
        pytest.param(["-o", "."], id="the same folder"),
        pytest.param(["-o", "out", "--explain"], id="explain"),
    ],
)
def test_a_second_run_does_not_read_the_output_of_the_first(run, tmp_path, flags):
    assert run(".", "-f", "html", *flags, files=titled("a.htm", "a.xhtml", "out/saved.htm")) == (0, "", "")
    first = {path: path.read_bytes() for path in tmp_path.rglob("*.html")}
    assert run(".", "-f", "html", *flags) == (0, "", "")
    assert len(first) == 3 and {path: path.read_bytes() for path in tmp_path.rglob("*.html")} == first


def test_the_file_that_takes_standard_output_is_not_read(tmp_path):
    (tmp_path / "a.html").write_text(NEWS, "utf-8")
    with open(tmp_path / "all.html", "wb") as out:
        subprocess.run([*COMMAND, ".", "-f", "html"], cwd=tmp_path, stdout=out, check=True)
    assert (tmp_path / "all.html").read_bytes().count(b"<!DOCTYPE") == 1


def docx():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", NEWS)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n1 0 obj\n" + NEWS.encode(), "PDF"),
        (gzip.compress(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))), "PNG"),
        (docx(), "DOCX"),
        (bytes(range(256)) * 9, "binary"),
    ],
    ids=["pdf", "png", "docx", "other"],
)
def test_a_file_that_is_no_page_is_named_for_what_it_is(run, data, kind):
    for flags in ([], ["--explain"]):
        assert run("a.html", *flags, files={"a.html": data}) == (
            1,
            "",
            f"readability: a.html: not a web page but {kind} data (not-html)\n",
        )


RUSSIAN = NEWS.replace("drizzle", "дождя")
FRAME = "Content-Type: text/html\nContent-ID: <frame>\nContent-Location: https://ads.example/\n\n<p>An advertisement."
PICTURE = "Content-Type: image/png\nContent-Transfer-Encoding: base64\n\niVBORw0KGgo="


def part(html=RUSSIAN, charset="utf-8", transfer="quoted-printable", location=URL):
    body = {"quoted-printable": quopri.encodestring, "base64": base64.encodebytes}[transfer](html.encode(charset))
    return (
        f'Content-Type: text/html;\n\tcharset="{charset}"\nContent-ID: <root>\n'
        f"Content-Transfer-Encoding: {transfer}\nContent-Location: {location}\n\n{body.decode()}"
    )


def mhtml(*parts, start="", header=""):
    head = f'From: <Saved by Blink>\n{header}MIME-Version: 1.0\nContent-Type: multipart/related;{start}\n\tboundary="--b"\n'
    return (head + "".join(f"\n----b\n{each}" for each in parts) + "\n----b--\n").replace("\n", "\r\n").encode()


ARCHIVES = {
    "browser.mhtml": mhtml(part(), FRAME, PICTURE),
    "charset.MHT": mhtml(part(charset="koi8-r", transfer="base64"), PICTURE),
    "one part.mht": f"MIME-Version: 1.0\n{part()}",
    "root last.mhtml": mhtml(FRAME, part(), start=' start="<root>";'),
    "folded.mhtml": mhtml(part(location=URL.replace("/news", "\n /news"))),
    "snapshot.mhtml": mhtml(part(location="cid:root"), header=f"Snapshot-Content-Location: {URL}\n"),
    "bom.mhtml": codecs.BOM_UTF8 + b"\r\n" + mhtml(part()),
    "zipped.mhtml.gz": gzip.compress(mhtml(part())),
    "misnamed.html": mhtml(part()),
    "cut after the page.mhtml": mhtml(part(), PICTURE)[:-20],
}


def test_a_page_saved_as_one_file(run, tmp_path):
    assert run("in", "-f", "json", "-o", "out", files={f"in/{name}": data for name, data in ARCHIVES.items()})[0] == 0
    expected = parse(RUSSIAN, url=URL, mode="accurate").content
    assert "дождя" in expected and "https://example.com/tides" in expected
    for name in ARCHIVES:
        assert json.loads((tmp_path / "out" / f"{name.split('.')[0]}.json").read_bytes())["content"] == expected, name


def test_the_url_flag_comes_before_an_archives_own(run):
    assert "https://other.example/tides" in run("--url", "https://other.example/", stdin=mhtml(part()).decode())[1]


def nested(depth):
    return "".join(f"Content-Type: multipart/related; boundary=b{level}x\n\n--b{level}x\n" for level in range(depth))


@pytest.mark.parametrize(
    ("data", "cause"),
    [(mhtml(PICTURE), "no HTML page"), (mhtml(part())[:2500], "ends in the middle"), (nested(1500), "nest too deeply")],
    ids=["no page", "cut", "deep"],
)
def test_a_damaged_archive(run, data, cause):
    status, out, err = run("a.mhtml", files={"a.mhtml": data})
    assert (status, out) == (1, "") and cause in err

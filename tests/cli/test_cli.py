"""The command's flags and formats."""

import gzip
import json
import re

import pytest
import yaml
from helpers import HOSTILE, NEWS, SENTENCES, URL, page, parse, tree


def test_the_formats(run):
    article = parse(NEWS, url=URL, mode="accurate")
    assert run("--url", URL, stdin=NEWS) == (0, f"# {article.title}\n\n{article.to_markdown()}\n", "")
    assert run("-f", "text", stdin=NEWS)[1] == f"{article.title}\n\n{article.to_text()}\n"
    assert json.loads(run("-", "-f", "json", "--url", URL, stdin=NEWS)[1]) == {**article.to_dict(), "path": "-"}


def test_the_reader_page_escapes_the_title_and_byline(run):
    reader = tree(run("-f", "html", stdin=HOSTILE)[1])
    assert reader.findtext(".//h1") == parse(HOSTILE).title
    assert reader.findtext(".//header/p") == "<img src=x onerror=ran()>"
    assert not reader.xpath("//script | //@onerror")


def test_no_links_and_no_images(run):
    for flag, options in (("--no-links", {"links": False}), ("--no-images", {"images": False})):
        assert run(flag, stdin=NEWS)[1].endswith(f"\n\n{parse(NEWS, mode='accurate').to_markdown(**options)}\n")
    assert "](" not in run("--no-links", "--no-images", stdin=NEWS)[1]


def test_full(run):
    expected = {**parse(NEWS, mode="accurate").to_dict(full=True), "path": "-"}
    assert json.loads(run("--full", "--mode", "accurate", stdin=NEWS)[1]) == expected
    row = json.loads(run("--full", "--explain", "-f", "json", "--mode", "accurate", stdin=NEWS)[1])
    assert list(row) == ["path", "article", "decisions", "sources", "status"] and "word_count" in row["article"]


@pytest.mark.parametrize("title", ["no", "a: \"b\" #c \\ 'd'", "--- - [x] {y} *z", "\x1b \x85 \u2028 磨坊 😀 end"])
def test_front_matter_is_yaml_whatever_the_title(run, title):
    html = page(head=f"<title>{title}</title>")
    out = run("--front-matter", stdin=html)[1]
    front_matter, _, rest = out.removeprefix("---\n").partition("\n---\n\n")
    assert yaml.safe_load(front_matter)["title"] == parse(html, mode="accurate").title
    assert rest == run(stdin=html)[1]


def test_the_options_reach_the_library(run):
    flags = ["--mode", "accurate", "--root", "main", "--exclude", "h2", "--exclude", "figure", "--encoding", "koi8-r"]
    data = NEWS.replace("drizzle", "дождя").encode("koi8-r")
    expected = parse(data, mode="accurate", root="main", exclude=["h2", "figure"], encoding="koi8-r")
    assert json.loads(run("a.html", "-f", "json", *flags, files={"a.html": data})[1])["content"] == expected.content
    assert "дождя" in expected.content


def test_an_error_page_is_no_article_unless_the_port_is_asked_for(run):
    html = "<title>404 Not Found</title><h1>404 Not Found</h1><p>The page that you asked for could not be found.</p>"
    assert run(stdin=html) == (1, "", "readability: -: no article found (error)\n")
    assert json.loads(run("--mode", "mozilla", "-f", "json", stdin=html)[1])["content"] == parse(html).content


def test_a_repeated_root_adds_to_the_earlier_ones(run):
    html = "".join(f"<div id={name}><p>{name}. {SENTENCES[0]}</p></div>" for name in ("one", "two", "three"))
    out = run("--root", "#three", "--root", "#one", "--mode", "mozilla", stdin=html)[1]
    assert re.findall("one|two|three", out) == ["one", "three"]


@pytest.mark.parametrize("url", ["https://docs.example/v2/", "https://docs.example/v2", "https://docs.example/v2/?a=b"])
def test_the_url_of_a_folder_gives_each_file_its_own(run, url):
    html = page('<p>See <a href="tides.html">the tides</a>, and <a href="?all">all of it</a>, for the times.</p>')
    out = run("site", "--url", url, files={"site/a b#/mill.html.gz": gzip.compress(html.encode())})[1]
    assert re.findall(r"\]\(https://docs.example(.*?)\)", out) == [
        "/v2/a%20b%23/tides.html",
        "/v2/a%20b%23/mill.html?all",
    ]


def test_explain(run):
    assert "kept     sibling-paragraph  Enjoying our" in run("--explain", "--mode", "mozilla", stdin=NEWS)[1]
    row = json.loads(run("--explain", "-f", "json", stdin=NEWS)[1])
    assert list(row) == ["path", "article", "decisions"]
    assert list(row["decisions"][0]) == ["text", "kept", "rule", "detail", "path"]
    assert tree(run("--explain", "-f", "html", stdin=NEWS)[1]).xpath("//li[@class='dropped']")
    status, table, _ = run("--explain", stdin="<p hidden>zebra")
    assert status == 1 and "zebra" in table


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        pytest.param(["https://example.com/"], "curl -sL https://example.com/ | readability", id="an address"),
        pytest.param(["--root", "p >"], "CSS selector", id="a broken selector"),
        pytest.param(["--encoding", "klingon"], "unknown encoding", id="an unknown encoding"),
        pytest.param(["--full", "-f", "text"], "needs -f json", id="full text"),
        pytest.param(["--front-matter", "-f", "html"], "needs -f markdown", id="front matter in HTML"),
        pytest.param(["--no-links", "-f", "json"], "need -f markdown", id="no links in JSON"),
        pytest.param(["--comments", "--mode", "mozilla"], "needs --mode accurate", id="comments in mozilla mode"),
        pytest.param(["-j", "0"], "1 or more", id="no jobs"),
        pytest.param(["-f", "pdf"], "invalid choice", id="an unknown format"),
        pytest.param(["-o", "file"], "cannot make the folder", id="a file as the folder"),
    ],
)
def test_wrong_usage(run, arguments, advice):
    status, out, err = run(*arguments, files={"file": ""})
    assert (status, out) == (2, "") and advice in err


def test_version(run):
    assert run("--version")[1].startswith("readability 0.")


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param([], id="default"),
        pytest.param(["-f", "text"], id="text"),
        pytest.param(["-f", "html"], id="html"),
        pytest.param(["-f", "json"], id="json"),
        pytest.param(["--explain"], id="explain"),
    ],
)
def test_control_characters_never_reach_the_terminal(run, flags):
    html = page("<p>café \x1b[2J\x9b\x07 end</p><pre>\x1b&#13;</pre>", head="<title>\x1b]0;x</title>")
    _, out, err = run("-", "\x1b.html", *flags, stdin=html)
    assert "café" in out and "No such file" in err
    assert not set(out + err) & set("\x1b\x9b\x07\r")


def test_explain_says_where_the_metadata_came_from(run):
    flags = ["--explain", "--mode", "accurate"]
    sources = json.loads(run(*flags, "--full", stdin=NEWS)[1])["sources"]
    assert set(sources) == {"title", "authors", "published_time", "image"}
    assert "article:published_time" in sources["published_time"]
    table, html = run(*flags, stdin=NEWS)[1], tree(run(*flags, "-f", "html", stdin=NEWS)[1])
    assert {row[0].text: row[2].text for row in html.xpath("//tr[td]")} == sources
    assert all(re.search(f"^{field} .* {re.escape(source)}$", table, re.MULTILINE) for field, source in sources.items())
    assert re.search("^authors +not found$", run(*flags, stdin=page())[1], re.MULTILINE)


def posts(kind):
    return "".join(
        f'<div class="{kind}" id="p{day}"><div class="meta"><a class="author" href="/u/{name}">{name}</a> '
        f'<time datetime="2024-05-0{day}">{day} May 2024</time></div><div class="text"><p>{SENTENCES[day]} Says {day}.</p></div></div>'
        for day, name in enumerate(["Ann", "Bo", "Cyril"], 1)
    )


def test_comments(run):
    html = page(after=f'<section id="comments"><h2>3 comments</h2>{posts("comment")}</section>')
    plain = run("--mode", "accurate", stdin=html)[1]
    assert "Says 1" not in plain
    assert run("--comments", stdin=html)[1].startswith(
        f"{plain}\n## Comments\n\n**Ann** · 2024-05-01\n\n{SENTENCES[1]}"
    )
    row = json.loads(run("--comments", "-f", "json", stdin=html)[1])
    assert list(row) == [*parse(html).to_dict(), "posts", "path"]
    assert [post["author"] for post in row["posts"]] == ["Ann", "Bo", "Cyril"]


def test_a_threads_reader_page_has_each_posts_header(run):
    html = f'<title>Harbour forum</title><h1>The green door</h1><div class="thread">{posts("post")}</div>'
    reader = tree(run("--mode", "accurate", "-f", "html", stdin=html)[1])
    headers = [header.text_content() for header in reader.xpath("//article//article/header")]
    assert headers == ["Ann · 2024-05-01", "Bo · 2024-05-02", "Cyril · 2024-05-03"]

"""Lays out the set `notices`: error pages and walls, and short real pages to tell them from. See docs/page-sets.md.

usage: notices.py [--packages DIR] [--corpus DIR]
"""

import argparse
import gettext
import gzip
import json
import random
import re
import subprocess
import tomllib
import zipfile
import zlib
from html import escape
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import lxml.html
from corpus import CORPUS, page_text, rows
from examples import SETS
from statuses import WALLS, has_body

from readability import Readability
from readability._accurate import pipeline
from readability._accurate.sheet import common_box
from readability._accurate.status.notices import signs_of
from readability._accurate.status.shown import STORY, Shown

SQUID = "squid-langpack/usr/share/squid-langpack"
# By maker: the files that are whole pages, and how many of them to take.
FILES = {
    "squid": (f"{SQUID}/??/ERR_[!AD]*", 150),
    "e2guardian": ("e2guardian/etc/e2guardian/languages/*/[tn]*e.html", 50),
    "haproxy": ("haproxy/etc/haproxy/errors/*.http", 7),
    "privoxy": ("privoxy/etc/privoxy/templates/[cfn]o*-[fds]*", 4),
    "trafficserver": ("trafficserver/etc/trafficserver/body_factory/default/[actu]*#*", 20),
    "rails": ("ruby-railties/**/public/[45]*.html", 3),
    "nginx": ("nginx-common/usr/share/nginx/html/index.html", 1),
    "lighttpd": ("lighttpd/usr/share/lighttpd/index.html", 1),
    "apache": ("apache2-data/usr/share/apache2/default-site/index.html", 1),
    "http-error-pages": ("http-error-pages/package/dist/HTTP*.html", 12),
    "server-error-pages": ("server-error-pages/package/_site/*-error.html", 8),
}
MANUALS = {"installation-guide-amd64": 400, "postgresql-doc-15": 300}  # short pages with no site, and about computers
NPM = ("http-error-pages", "server-error-pages")
PACKAGES = {glob.partition("/")[0] for glob, _ in FILES.values()} | {"libtomcat10-java", "wordpress-l10n", *MANUALS}
WORDPRESS = [
    ("Page not found", "It looks like nothing was found at this location. Maybe try a search?"),
    ("Maintenance", "Briefly unavailable for scheduled maintenance. Check back in a minute."),
    ("Database Error", "Error establishing a database connection"),
    ("WordPress &rsaquo; Error", "There has been a critical error on this website."),
    ("WordPress &rsaquo; Error", "Sorry, you are not allowed to access this page."),
]
SENTENCE = "The wheel of the mill turned again on Monday, sixty years after the last miller locked its door. "
NO_INDEX = "<meta name=robots content=noindex>"
SHELL = "<noscript>You need to enable JavaScript.</noscript><div id=root></div><script src=/app.js></script>"
TEASERS = "".join(f"<li><h3><a href=/s/{n}>The mill turns again, part {n}</a></h3><p>{SENTENCE}</p>" for n in range(6))
SLOT = "PLACE-OF-THE-CONTENT"
ONE_IN, GRAFTS = 5, 2  # real pages that give their frame; frames for each written page
STAND_ALONE = ("proof-of-work",)  # served in place of the whole site
FOLDS = 5  # of sites, each of which counts as one maker
chance = random.Random(0)


def some(items, count):
    items = sorted(items)
    return chance.sample(items, min(count, len(items)))


def unpack(name, folder):
    if (folder / name).is_dir():
        return
    subprocess.run(["npm", "pack", name] if name in NPM else ["apt-get", "download", name], cwd=folder, check=True)
    (folder / name).mkdir()
    archive = max(folder.glob(f"{name}-[0-9]*.tgz" if name in NPM else f"{name}_*.deb"))
    command = ["tar", "xzf", archive, "-C"] if name in NPM else ["dpkg-deb", "-x", archive]
    subprocess.run([*command, folder / name], check=True)


def whole(title, body, head="", lang=""):
    return f"<html{lang and f' lang={lang}'}><head><title>{title}</title>{head}</head><body>{body}</body></html>"


def filled(path):
    """Return a template with something plausible in its commonest variables."""
    text = path.read_bytes().decode("utf-8", "replace")
    text = re.sub(r"(?m)\A(?:HTTP/.*\n(?:.+\S\s?\n)*)|^#.*\n", "", text) if "<html" in text[20:] else text
    text = re.sub(r"%U|-URL-|@hostport@", "http://shop.example/tides", text)
    return re.sub(r"%[a-zA-Z]\b|@[a-z-]+@", "", text)


def apache(folder):
    for path in sorted(folder.glob("apache2-data/usr/share/apache2/error/HTTP_*.var")):
        versions = re.findall(r'(?s)Body:-+([\w-]+?)--\n.*?"TITLE" value="(.*?)"(.*?)\n-----', path.read_text("utf-8"))
        for lang, title, text in some(versions, 5):
            text = re.sub(r"(?s)\A\s*-->|<!--#if.*?<!--#(?:else|endif) -->|<!--.*?-->", "", text)
            code = {"FORBIDDEN": 403, "NOT_FOUND": 404}.get(path.name[5:-9], 500)
            yield "apache", title, f"<h1>{title}</h1><p>{text}</p><h2>Error {code}</h2>", lang


def tomcat(folder):
    for path in sorted(folder.glob("libtomcat10-java/usr/share/java/tomcat10-*[a-zA-Z].jar")):
        jar = zipfile.ZipFile(path)
        for name in filter(re.compile(r"catalina/valves/LocalStrings").search, jar.namelist()):
            text = re.sub(r"\\u(\w{4})", lambda found: chr(int(found[1], 16)), jar.read(name).decode())
            said = dict(re.findall(r"(?m)^([\w.]+)=(.*)", text.replace("''", "'")))
            for code in (400, 403, 404, 500, 503):
                if (about := said.get(f"http.{code}.desc")) and (form := said.get("errorReportValve.statusHeader")):
                    title = form.format(code, said.get(f"http.{code}.reason", ""))
                    yield "tomcat", title, f"<h1>{title}</h1><hr><p>{about}</p><hr><h3>Apache Tomcat/10.1</h3>", ""


def wordpress(folder):
    paths = folder.glob("wordpress-l10n/usr/share/wordpress/wp-content/languages/*.mo")
    for path in sorted(path for path in paths if "-" not in path.name):
        with path.open("rb") as file:
            say = gettext.GNUTranslations(file).gettext
        for title, text in some(WORDPRESS, 2):
            is_themed = title == "Page not found"
            body = f"<h1>{say(title)}</h1>" if is_themed else f"<div id=error-page><p>{say(text)}</p></div>"
            yield "wordpress", say(title), body, path.stem.replace("_", "-")


def written(title, body, robots=""):
    parts = [f"<h1>{title}</h1>" if part == "@" else part for part in body.split(" | ")]
    body = "".join(part if re.match("<(?!a |b>)", part) else f"<p>{part}</p>" for part in parts)
    body = body.replace("{teasers}", f"<ul>{TEASERS}</ul>")
    return title, body.replace("{story}", f"<p>{SENTENCE * 2}</p>" * 4), NO_INDEX if robots else ""


def ask(html, question, url=None):
    """Return the answer to a question about what a page shows, at the moment when its status is judged."""
    answers = []

    def stop(page, sheet):
        answers.append(question(Shown(page, sheet)))
        raise StopIteration

    with mock.patch.object(pipeline, "find_status", stop):
        try:
            Readability(html, url=url, mode="accurate").parse()
        except StopIteration:
            return answers[0]


def take_apart(shown):
    """Return a story's page with a slot for its content, its title and its paragraphs."""
    sheet = shown.sheet
    if not sheet.headline or len(shown.prose) < 3 or sheet.entries or sheet.posts:
        return None
    box = common_box(sheet.headline.box, shown.prose[0].box, shown.prose[-1].box)
    if box.tag in ("html", "body") or box.parent is None:
        return None
    place, root = box.element, shown.page.roots[0]
    place.clear(keep_tail=True)
    place.tag, place.text = "div", SLOT
    frame = lxml.html.tostring(root, encoding="unicode")
    return frame, escape(sheet.headline.text), [f"<p>{escape(block.text)}</p>" for block in shown.prose[:2]]


def graft(frame, title, body, head="", lang=None):
    """Put content into a site's frame, which loses all that it declared of its story."""
    frame = re.sub(r"(?is)<title.*?</title>|<meta[^>]*>|<script[^>]*ld\+json.*?</script>| itemtype=\S+\"", "", frame)
    frame = re.sub(r"<html[^>]*>", whole(title, "", head, lang or "").partition("</head>")[0], frame, count=1)
    if chance.random() < 0.5:
        frame = frame.replace("<title>", "<meta name=description content='All the news'><title>", 1)
    tag = chance.choice(("div", "main", "article"))
    return frame.replace(SLOT, f"<{tag}>{body}</{tag}>")


def is_empty_and_english(shown):
    """In another frame, a notice would stand beside the rest of a story, or be read in the frame's language."""
    return shown.size < 100 and shown.sheet.words.language == "en"


def lay_out(folder, corpus):
    """Yield the maker, whether it is a notice, and the HTML of each page."""
    frames = []
    for name in SETS:
        for number, label in enumerate(filter(has_body, rows(corpus / name, "labels").values())):
            html, gives_frame = page_text(corpus / name, label), not number % ONE_IN

            def question(shown, gives_frame=gives_frame):
                return shown.size < STORY or signs_of(shown), gives_frame and take_apart(shown)

            fold = zlib.crc32((urlsplit(label["url"]).hostname or label["id"]).encode()) % FOLDS
            is_in_doubt, parts = ask(html, question) or (False, None)
            if is_in_doubt:
                yield ("anubis", True, html) if (name, label["id"]) in WALLS else (f"sites {fold}", False, html)
            if parts:
                frame, title, paragraphs = parts
                if ask(graft(frame, "Gone", "<h1>Gone</h1>"), is_empty_and_english):
                    frames.append(frame)
                body = f"<h1>{title}</h1>" + "".join(paragraphs[: chance.choice((1, 2))])
                cut = frame.replace(SLOT, body) if number % 2 else graft(frame, title, body)
                yield f"sites {fold}", False, cut
                head = NO_INDEX * (chance.random() < 0.1)
                yield f"sites {fold}", False, whole(title, body, head)
                yield f"sites {fold}", False, chance.choice((paragraphs[0], whole(title, SHELL, head)))
    for name, count in MANUALS.items():
        for path in some((path for path in (folder / name).rglob("*.html") if path.stat().st_size < 6000), count):
            yield f"manual {name}", False, path.read_text("utf-8")
    for maker, (glob, count) in FILES.items():
        for path in some((path for path in folder.glob(glob) if not re.search("PUT_[CM]", path.name)), count):
            if "\ufffd" not in (html := filled(path)):
                yield maker, True, html
    for maker, title, body, lang in (*apache(folder), *tomcat(folder), *wordpress(folder)):
        yield maker, True, whole(title, body, lang=lang)
        if "error-page" not in body and chance.random() < 0.5:
            yield maker, True, graft(chance.choice(frames), title, body, lang=lang)
    for label, kinds in tomllib.loads(Path(__file__).with_name("sets").joinpath("notices.toml").read_text()).items():
        for kind, pages in kinds.items():
            for title, body, head in (written(*page) for page in pages):
                if kind in STAND_ALONE:
                    for tag in ("main", "div"):
                        yield f"written {kind}", True, whole(title, f"<{tag}>{body}</{tag}>", head)
                    continue
                framed = [graft(frame, title, body, head) for frame in chance.sample(frames, GRAFTS)]
                plain = [f"<nav><a href=/>Home</a></nav><{tag}>{body}</{tag}>" for tag in ("main", "article")]
                # A story about errors comes from a site.
                plain += [body] * (label == "notice" or SENTENCE not in body)
                for html in (*framed, *(whole(title, each, head) for each in plain)):
                    yield f"written {kind}", label == "notice", html


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--packages", type=Path, default=CORPUS.parent / "packages")
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    args = cli.parse_args()
    (pages := args.corpus / "notices" / "pages").mkdir(parents=True, exist_ok=True)
    args.packages.mkdir(exist_ok=True)
    for package in sorted(PACKAGES):
        unpack(package, args.packages.resolve())
    with gzip.open(pages.with_name("labels.jsonl.gz"), "wt", encoding="utf-8") as labels:
        for number, (maker, is_notice, html) in enumerate(lay_out(args.packages, args.corpus)):
            (pages / f"{number}.html.gz").write_bytes(gzip.compress(html.encode(errors="replace"), 1))
            row = {"id": str(number), "url": "", "encoding": "utf-8", "maker": maker, "is_notice": is_notice}
            print(json.dumps(row), file=labels)

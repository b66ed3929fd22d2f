"""The reader page: one article and its comments, sanitized, in a page of its own."""

import dataclasses
import re
from html import escape

from .._article import Article, Post
from .._constructs.meanings import MARK, POST, POST_AUTHOR, POST_TIME, POST_VOTES
from .._constructs.pictures import identity_of
from .._dom.inert import MEDIA_SCHEMES, safe_address
from .._render.explanation import html_page

_STYLE = """
body { max-width: 40rem; font: 19px/1.6 Charter, Georgia, serif; }
body > article > header { margin-bottom: 2rem; padding-bottom: 1rem; border-bottom: 1px solid var(--faint); }
body > article > header p, article article > header, figcaption, caption {
  margin-block: .3rem; color: var(--muted); font: 15px/1.4 system-ui, sans-serif; }
h1, h2, h3, h4 { font-family: system-ui, sans-serif; line-height: 1.25; }
time, header strong { unicode-bidi: plaintext; }
img, video { max-width: 100%; height: auto; }
figure { margin: 1.5rem 0; }
blockquote { margin-inline: 0; padding-inline-start: 1rem; border-inline-start: 3px solid var(--faint); }
.callout { padding-block: .1rem; padding-inline-end: 1rem; border-color: var(--tone, #0969da); background: #8881; }
.callout-tip { --tone: #1a7f37; } .callout-important { --tone: #8250df; }
.callout-warning { --tone: #bf8700; } .callout-caution { --tone: #cf222e; }
article article + article { margin-top: 2rem; }
article article > header:has(> strong, > time) { padding: .4rem .7rem; border-radius: 4px; background: #8882; }
article article > header strong { color: CanvasText; }
dt { font-weight: bold; }
pre { overflow-x: auto; padding: .8rem; background: #8881; direction: ltr; text-align: left; }
pre, code { font: 15px/1.45 ui-monospace, monospace; unicode-bidi: plaintext; }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 16px; }
td, th { padding: .3rem .6rem; border: 1px solid var(--faint); text-align: start; }
"""
_LOADS = "; img-src * data: file:; media-src *"
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_WORDS_A_MINUTE = 230
_CHARACTERS_A_MINUTE = {"zh": 300, "ja": 450, "th": 900}  # where `word_count` counts characters
_OPENING_LENGTH = 300  # a picture with less text than this before it leads the body

_DEEPEST_REPLY = 6


def reader_page(article: Article) -> str:
    comments = comments_of(article)
    parts = (_header(article), _lead_picture(article), article.to_html(), comments.to_html() if comments else "")
    attrs = {"lang": article.lang, "dir": article.dir}
    return html_page(
        article.title or "Article",
        "\n".join(("<article>", *filter(None, parts), "</article>")),
        _STYLE,
        loads=_LOADS,
        root_attrs="".join(f' {name}="{escape(value)}"' for name, value in attrs.items() if value),
    )


def _header(article: Article) -> str:
    credits = escape(" · ".join(filter(None, (article.byline, article.site_name))))
    times = " · ".join(filter(None, (_date(article.published_time), _reading_time(article))))
    lines = (("h1", escape(article.title or "")), ("p", credits), ("p", times))
    return f"<header>{''.join(f'<{tag}>{line}</{tag}>' for tag, line in lines if line)}</header>"


def _date(time: str | None) -> str:
    """The default mode gives a date as the page wrote it, which may not be ISO 8601."""
    if day := _ISO_DATE.match(time or ""):
        return f'<time datetime="{escape(day.string)}">{day[0]}</time>'
    return f"<bdi>{escape(time)}</bdi>" if time else ""


def _reading_time(article: Article) -> str:
    if article.page_type in ("detail", "listing", "product"):  # nobody reads these from end to end
        return ""
    speed = _CHARACTERS_A_MINUTE.get((article.lang or "")[:2].lower(), _WORDS_A_MINUTE)
    return f'<bdi lang="en">{max(1, round(article.word_count / speed))} min read</bdi>'


def _lead_picture(article: Article) -> str:
    """There is none if the body opens with a picture, or has this one anywhere, perhaps in another size."""
    address = safe_address(article.image or "", MEDIA_SCHEMES)
    name, length = identity_of(address), 0
    for token in article._tokens():
        if isinstance(token, str):
            length += len(token.strip())
        elif token and token[0] == "img" and (length < _OPENING_LENGTH or identity_of(token[1].get("src", "")) == name):
            return ""
    return f'<figure><img src="{escape(address)}" alt=""></figure>' if address else ""


def comments_of(article: Article) -> Article | None:
    """Return the comments as an article of their own: the posts that are not part of the content."""
    starts = (token for token in article._tokens() if isinstance(token, tuple))
    is_thread = any(attrs.get(MARK) == POST for _, attrs, _ in starts)
    comments = [post for post in article.posts if not (is_thread and post.content in article.content)]
    if not comments:
        return None
    return dataclasses.replace(article, content="<h2>Comments</h2>" + "".join(map(_marked, comments)))


def _marked(post: Post) -> str:
    attrs = {MARK: POST, POST_AUTHOR: post.author, POST_TIME: post.published_time}
    attrs[POST_VOTES] = None if post.score is None else str(post.score)
    written = "".join(f' {name}="{escape(value)}"' for name, value in attrs.items() if value)
    depth = min(post.depth, _DEEPEST_REPLY)
    return f"{'<blockquote>' * depth}<article{written}>{post.content}</article>{'</blockquote>' * depth}"

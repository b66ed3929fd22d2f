"""The comments under an article, which `content` never holds, in a form that the renderers can write."""

import dataclasses
from html import escape

from .._article import Article, Post
from .._semantics import marks

_DEEPEST_REPLY = 6


def comments_of(article: Article) -> Article | None:
    """Return the comments as an article of their own: the posts that are not part of the content."""
    starts = (token for token in article._tokens() if isinstance(token, tuple))
    is_thread = any(attrs.get(marks.MARK) == marks.POST for _, attrs, _ in starts)
    comments = [post for post in article.posts if not (is_thread and post.content in article.content)]
    if not comments:
        return None
    return dataclasses.replace(article, content="<h2>Comments</h2>" + "".join(map(_marked, comments)))


def _marked(post: Post) -> str:
    attrs = {marks.MARK: marks.POST, marks.POST_AUTHOR: post.author, marks.POST_TIME: post.published_time}
    attrs[marks.POST_VOTES] = None if post.score is None else str(post.score)
    written = "".join(f' {name}="{escape(value)}"' for name, value in attrs.items() if value)
    depth = min(post.depth, _DEEPEST_REPLY)
    return f"{'<blockquote>' * depth}<article{written}>{post.content}</article>{'</blockquote>' * depth}"

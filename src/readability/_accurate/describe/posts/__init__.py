"""Who wrote each post and when: by schema.org where a page uses it, else by what repeats from post to post."""

from collections.abc import Container

from ...._extraction import PostHeader
from ...records.frames import frames_of
from ...sheet import Block, Record
from ..evidence import Evidence
from .declared import DeclaredPosts
from .place import depths_of, permalink_of
from .posters import find_posters
from .stamps import find_stamps
from .votes import is_accepted, shown_votes


def read_headers(evidence: Evidence, posts: list[Record], written: Container[Block]) -> list[PostHeader]:
    """Return a header for each post. `written` has the blocks of their bodies."""
    if not posts:
        return []
    frames = frames_of(evidence.sheet, posts, written, are_whole=posts is not evidence.sheet.posts)
    declared = DeclaredPosts(evidence)
    headers = []
    for frame, poster, stamp, depth in zip(
        frames, find_posters(evidence, frames), find_stamps(evidence, frames), depths_of(posts), strict=True
    ):
        known = declared.header(frame)
        header = PostHeader(
            author=known.author or poster,
            published_time=known.published_time or stamp.iso,
            shown_time=stamp.shown,
            url=permalink_of(frame, evidence.head.addresses, known.url),
            depth=depth,
            score=shown_votes(frame) if known.score is None else known.score,
            accepted=known.accepted or is_accepted(frame.post),
        )
        headers.append(header)
    return headers

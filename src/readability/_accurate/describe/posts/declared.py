"""The posts that a page describes with schema.org: `DiscussionForumPosting`, `Question`, `Answer` and `Comment`."""

from collections import deque
from itertools import islice

from ...._dom.snippets import without_tags
from ...._dom.source import first_children
from ...._extraction import PostHeader
from ...read.site import key_of
from ...records.frames import Frame
from ...schema.items import Item, tidy, tidy_address, types_of
from ...schema.marked import is_scope, types_at
from ..authors import credited
from ..evidence import Evidence
from ..names import PersonReader
from .votes import as_count

_POST_TYPES = ("posting", "question", "answer", "comment")
_REPLY_KEYS = ("comment", "acceptedAnswer", "suggestedAnswer")
_OPENING = 24  # letters by which a text is known
_SCOPE_DEPTH = 10


def _is_post(item: Item) -> bool:
    return any(kind.endswith(_POST_TYPES) for kind in types_of(item))


def _votes(item: Item) -> int | None:
    up, down = (as_count(item.get(key)) for key in ("upvoteCount", "downvoteCount"))
    return None if up is None else up - (down or 0)


class DeclaredPosts:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._names = PersonReader(evidence.words, evidence.dates)
        self._by_opening: dict[str, deque[Item]] = {}
        items = list(evidence.head.items)
        seen = set(map(id, items))  # references may repeat, or lead in a circle
        self._accepted: set[int] = set()  # the ids of items
        for item in items:
            self._accepted.update(map(id, evidence.head.graph.values(item, "acceptedAnswer")))
            for reply in (reply for key in _REPLY_KEYS for reply in evidence.head.graph.values(item, key)):
                if isinstance(reply, dict) and id(reply) not in seen:
                    seen.add(id(reply))
                    items.append(reply)
            if _is_post(item) and (text := key_of(without_tags(tidy(item.get("text") or item.get("articleBody"))))):
                self._by_opening.setdefault(text[:_OPENING], deque()).append(item)

    def header(self, frame: Frame) -> PostHeader:
        item = self._in_microdata(frame) or self._in_json_ld(frame)
        if not item:
            return PostHeader()
        return PostHeader(
            author=next(iter(credited(self._evidence, self._names, item, most=1)), ""),
            published_time=self._evidence.dates.declared(tidy(item.get("datePublished") or item.get("dateCreated"))),
            url=tidy_address(item.get("url")),
            score=_votes(item),
            accepted=id(item) in self._accepted,
        )

    def _in_json_ld(self, frame: Frame) -> Item:
        """Posts that open alike are taken in their order."""
        items = self._by_opening.get(key_of(frame.opening[: 4 * _OPENING])[:_OPENING])
        return items.popleft() if items else {}

    def _in_microdata(self, frame: Frame) -> Item:
        post = frame.post
        around = [post.body.element, *islice(post.body.element.iterancestors(), _SCOPE_DEPTH)]
        # Around a marked text, the nearest scope is the post's own, whatever else that holds.
        if any(each.get("itemprop") == "text" for each in (post.body.element, *first_children(post.body.element, 1))):
            around = [element for element in around if is_scope(element)][:1]
        # The scope may be the box that also holds the replies, but not the whole thread's.
        limit = around.index(post.box.element) + 2 if post.box.element in around else len(around)
        for element in around[:limit]:
            if _is_post({"@type": types_at(element)}):
                outer = post.box.parent
                is_threads = (
                    outer is not None and element is outer.element and outer.start < post.start and len(around) > 1
                )
                item = {} if is_threads else self._evidence.head.marked.read(element)
                self._accepted.update([id(item)] * ("acceptedAnswer" in element.get("itemprop", "")))
                return item
        return {}

"""The body of a page that shows none, from the data that its scripts would have shown it from."""

from collections.abc import Iterator
from html import escape

from ..._dom.page import Page
from ..._dom.prose import ends_sentence, size_of, trails_off
from ..._dom.regexes import pattern
from ..declared.head import Head
from ..declared.items import Graph, Item, as_list, plain_value, types_of
from ..declared.site import LONGEST_TITLE
from ..declared.works import is_product, length_of
from ..sheet import Declared, PageType, Sheet, total_size
from .blocks import HiddenBody, Message, as_blocks, as_items, as_thread, plain, prose_size
from .search import Search
from .values import SHORTEST_BODY, find_values

_NOT_FREE = pattern(r"""isAccessibleForFree\\?["']?\s?:\s?\\?["']?(?:[fF]alse|!1)""")
_MOST = 0.8  # of a declared body, that one with its markup must have
_SUMMARY = 3  # times as long

_REPLIES = ("acceptedAnswer", "suggestedAnswer", "comment")
_LONGEST_OPENING = 1000  # letters


def _is_better(found: HiddenBody, stated: HiddenBody) -> bool:
    """What is declared is surely the page's own. But it has often lost its headings and links, or is only a summary."""
    ratio = found.size / max(stated.size, 1)
    return found.page_type is stated.page_type and (_MOST < ratio < 1 / _MOST or ratio > _SUMMARY)


def find_body(page: Page, head: Head, shown: Sheet) -> HiddenBody | None:
    """Nothing is read for a page that says anywhere that it is not free."""
    declared, title = shown.declared, shown.title
    if not declared.is_free or any(_NOT_FREE.search(script.text or "") for script in page.find("script")):
        return None
    stated = max(find_declared(head, declared), key=lambda each: each.size, default=None)
    search = Search(declared, title)
    found = (each._replace(element=element) for value, element in find_values(page) for each in search.bodies(value))
    best = max(found, key=lambda each: each.size, default=None)
    if stated and not (best and _is_better(best, stated)):
        best = stated
    if best is None or best.size < 2 * total_size(block for block in shown.blocks if block.kept):
        return None
    return best._replace(html=f"<article><h1>{escape(title[:LONGEST_TITLE])}</h1><div>{best.html}</div>")


def _text(item: Item, *keys: str) -> str:
    texts = ("\n".join([each for each in as_list(item.get(key)) if isinstance(each, str)]) for key in keys)
    return next(filter(None, texts), "")


def _message(item: Item, graph: Graph, *, is_accepted: bool = False) -> Message:
    votes = item.get("upvoteCount")
    return Message(
        author=next(iter(graph.names(item, "author")), ""),
        time=plain_value(item.get("datePublished") or item.get("dateCreated")),
        text=_text(item, "text", "articleBody"),
        votes=f"{votes:.0f}" if isinstance(votes, float) else plain_value(votes),
        is_accepted=is_accepted,
    )


def _each_once(item: Item, key: str, graph: Graph, seen: set[int]) -> list[Item]:
    """Return all the items of a property, less those seen: many references may lead to one."""
    found = {
        id(each): each for each in graph.values(item, key, None) if isinstance(each, dict) and id(each) not in seen
    }
    seen.update(found)
    return list(found.values())


def _thread(work: Item, graph: Graph) -> list[Message]:
    """Each reply follows what it replies to."""
    messages, seen, pending = [], {id(work)}, [(work, False)]
    while pending:
        item, is_accepted = pending.pop()
        messages.append(_message(item, graph, is_accepted=is_accepted))
        replies = [(each, key == "acceptedAnswer") for key in _REPLIES for each in _each_once(item, key, graph, seen)]
        pending += reversed(replies)
    return [each for each in messages if each.text]


def _offer(declared: Declared) -> str:
    price = " ".join(declared.prices[0]) if declared.prices else ""
    return f"<p class=price>{escape(price)}</p><p class=stock>{escape(declared.stock)}</p>"


def _story(work: Item, graph: Graph) -> str:
    """Return a work's text as HTML, unless it is only the opening."""
    updates = _each_once(work, "liveBlogUpdate", graph, set())
    if updates:
        titled = ((escape(plain_value(each.get("headline"))), _text(each, "articleBody", "text")) for each in updates)
        return "".join([f"<h2>{title}</h2>{as_blocks(text)}" for title, text in titled])
    text = _text(work, "articleBody", "text", "reviewBody")
    size = prose_size(text)
    if size < SHORTEST_BODY / 2 or size * 2 < length_of(work):
        return ""
    words = plain(text)
    is_cut = size < _LONGEST_OPENING and (trails_off(words) or not ends_sentence(words))
    return "" if is_cut else as_blocks(text)


def find_declared(head: Head, declared: Declared) -> Iterator[HiddenBody]:
    for work in head.works:
        about, kinds = as_blocks(_text(work, "description")), " ".join(types_of(work))
        is_discussion = any(kind in kinds for kind in ("question", "discussion", "socialmedia"))
        if is_discussion and len(messages := _thread(work, head.graph)) > 1:
            yield _found(as_thread(messages), PageType.FORUM, "posts")
        elif story := _story(work, head.graph):
            yield _found(story, PageType.ARTICLE, "body")
        elif "recipe" in kinds and declared.ingredients:
            lists = as_items("ul", declared.ingredients) + as_items("ol", declared.steps)
            yield _found(about + lists, PageType.ARTICLE, "recipe")
        elif is_product(work) and work is head.works[0] and (about or declared.prices):  # and not one that is reviewed
            yield _found(_offer(declared) + about, PageType.PRODUCT, "product")


def _found(html: str, page_type: PageType, what: str) -> HiddenBody:
    return HiddenBody(html, size_of(plain(html)), page_type, f"the {what} in the page's JSON-LD")

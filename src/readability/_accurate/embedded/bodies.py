"""Finds the body of a page that shows none: in its JSON-LD, or in the object of any JSON that is this page's."""

from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.prose import LINE, SENTENCE, trails_off
from ..._dom.regexes import pattern
from ..._dom.tags import names
from ..declared.head import Head
from ..declared.items import Graph, Item, as_list, items_below, plain_value, types_of
from ..declared.site import LONGEST_TITLE, Site, Titles, key_of
from ..declared.works import is_paid, is_product, length_of, place_of, reply_count
from ..sheet import Declared, PageType, Sheet, total_size
from . import running_size
from .blocks import ADDRESS, APART, SUMMARY, TITLE, Fields, has_word, strings_at, strings_near, write_blocks
from .texts import HiddenBody, as_blocks, as_post, is_summary, plain, prose_size
from .values import DEEPEST, SHORTEST_BODY, draw_flight, find_values, is_flight, parse_value

_NOT_FREE = pattern(r"""isAccessibleForFree\\*["']?\s?:\s?\\*["']?(?:[fF]alse|!1)""")
_MOST = 0.8  # of a declared body, that one with its markup must have
_LONGER = 3  # times as long as a declared body that is only a summary
_BLOCK = pattern(r"</?(?:div|li|p)\b[^<>]*+>")
_FEWEST_PARAGRAPHS = 3
_MOST_COMPARED = 200  # blocks
_DESCRIBED = ("jobposting", "videoobject", "episode")  # whose description is their text
_SEVERAL = 3  # texts
_LONGEST_SUMMARY = 1500  # letters under a key such as `description`

# Words of keys.
_BODY = names("blocks body components content contents elements html markdown modules posts sections slices text")
_THREAD = names("answer answers question replies reply responses")  # beside these, a text is one post of many
_AUTHOR, _DATE = names("author creator poster user username"), names("created date published time timestamp")


def find_body(page: Page, head: Head, shown: Sheet) -> HiddenBody | None:
    """Nothing is read for a page that says anywhere that it is not free."""
    declared, values = shown.declared, list(find_values(page))
    if not declared.is_free or _says_not_free([*(each.text for each in page.find("script")), *(v for v, _ in values)]):
        return None
    best = max(_find_declared(head, declared), key=lambda each: (each.is_whole, each.size), default=None)
    found = Search(declared, shown.title).best(values)
    best = found if found and (best is None or _is_better(found, best)) else best
    for value, element in (each for each in values if is_flight(each[1])):
        html = draw_flight(value)
        sizes = list(filter(None, map(prose_size, _BLOCK.split(html))))
        if len(sizes) >= _FEWEST_PARAGRAPHS and (best is None or best.size < _MOST * sum(sizes)):
            best = HiddenBody(html, PageType.ARTICLE, "the page's own tree in its data", True, element, is_page=True)
    if best is None or not _replaces(best, shown):
        return None
    is_whole = best.is_whole and best.size * 2 >= max(map(length_of, head.works), default=0)
    html = f"<article><h1>{escape(shown.title[:LONGEST_TITLE])}</h1><div>{best.html}</div>"
    return best._replace(html=best.html if best.is_page else html, is_whole=is_whole)


def _says_not_free(pending: list[Any]) -> bool:
    for value in pending:
        if is_paid(value) if isinstance(value, dict) else isinstance(value, str) and _NOT_FREE.search(value):
            return True
        pending += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return False


def _is_better(found: HiddenBody, stated: HiddenBody) -> bool:
    """What is declared is surely the page's own. But it has often lost its headings and links, or is only a summary."""
    ratio = found.size / max(stated.size, 1)
    if not stated.is_whole:
        return ratio > 1 / _MOST and (found.page_type is stated.page_type or found.page_type is PageType.FORUM)
    return found.is_whole and found.page_type is stated.page_type and (_MOST < ratio < 1 / _MOST or ratio > _LONGER)


def _replaces(body: HiddenBody, shown: Sheet) -> bool:
    """It is far longer than all that is shown, or is a story of which the page shows only the neighbours."""
    kept = [block for block in shown.blocks if block.kept]
    if body.size >= 2 * total_size(kept):
        return True
    text = key_of(plain(body.html))
    is_shown = any(key_of(block.text) in text for block in kept[:_MOST_COMPARED] if block.size > LINE)
    return (
        body.is_whole and body.page_type is PageType.ARTICLE and body.size >= 2 * running_size(shown) and not is_shown
    )


def _text(item: Item, *keys: str) -> str:
    texts = ("\n".join([each for each in as_list(item.get(key)) if isinstance(each, str)]) for key in keys)
    return next(filter(None, texts), "")


def _posts(work: Item, graph: Graph) -> Iterator[str]:
    """Each reply follows what it replies to."""
    accepted = graph.values(work, "acceptedAnswer")
    for item in items_below(work, graph, "acceptedAnswer", "suggestedAnswer", "comment"):
        if isinstance(item, dict) and (text := _text(item, "text", "articleBody")):
            author, votes = next(iter(graph.names(item, "author")), ""), item.get("upvoteCount")
            time = plain_value(item.get("datePublished") or item.get("dateCreated"))
            votes = f"{votes:.0f}" if isinstance(votes, float) else plain_value(votes)
            yield as_post(author, time, text, votes, is_accepted=any(item is each for each in accepted))


def _story(work: Item, graph: Graph) -> str:
    # Many references may lead to one update.
    if updates := {id(each): each for each in graph.values(work, "liveBlogUpdate", None) if isinstance(each, dict)}:
        titled = ((plain_value(each.get("headline")), _text(each, "articleBody", "text")) for each in updates.values())
        return "".join([f"<h2>{escape(title)}</h2>{as_blocks(text)}" for title, text in titled])
    text = _text(work, "articleBody", "text", "reviewBody")
    return as_blocks(text) if prose_size(text) >= SHORTEST_BODY / 2 else ""


def _find_declared(head: Head, declared: Declared) -> Iterator[HiddenBody]:
    # A product that is reviewed, or a video in a story, is not what the page is.
    subject = next((work for work in head.works if not "".join(types_of(work)).endswith("page")), None)
    for work in head.works:
        about, kinds = _text(work, "description"), " ".join(types_of(work))
        is_discussion = any(kind in kinds for kind in ("question", "discussion", "socialmedia"))
        posts, count = list(_posts(work, head.graph)) if is_discussion else [], reply_count(work, head.graph)
        # A discussion is whole with the replies that it counts. Most declare only their first post.
        has_replies = not is_discussion or len(posts) - 1 >= _MOST * (1 if count is None else count)
        if len(posts) > 1:
            is_cut = trails_off(plain(posts[0]))
            yield _found("".join(posts), PageType.FORUM, "posts", is_whole=has_replies and not is_cut)
        elif story := _story(work, head.graph):
            yield _found(story, PageType.ARTICLE, "body", is_whole=has_replies and not is_summary(story))
        elif "recipe" in kinds and declared.ingredients:
            lists = _as_items("ul", declared.ingredients) + _as_items("ol", declared.steps)
            yield _found(as_blocks(about) + lists, PageType.ARTICLE, "recipe", is_whole=work is subject)
        elif work is subject and is_product(work) and (about or declared.prices):
            price = " ".join(declared.prices[0]) if declared.prices else ""
            offer = f"<p class=price>{escape(price)}</p><p class=stock>{escape(declared.stock)}</p>"
            yield _found(offer + as_blocks(about), PageType.PRODUCT, "product")
        elif work is subject and kinds.endswith(_DESCRIBED) and prose_size(about) and _is_singled_out(work, head):
            is_whole = not (trails_off(plain(about)) or ("job" not in kinds and declared.types["article"]))
            yield _found(as_blocks(about), PageType.ARTICLE, "description", is_whole=is_whole)


def _is_singled_out(work: Item, head: Head) -> bool:
    """A list of jobs or videos declares each of them."""
    return head.types[types_of(work)[-1]] == 1 or bool(head.own_works([work], proven=True))


def _found(html: str, page_type: PageType, what: str, *, is_whole: bool = True) -> HiddenBody:
    return HiddenBody(html, page_type, f"the {what} in the page's JSON-LD", is_whole)


def _as_items(tag: str, items: list[str]) -> str:
    return f"<{tag}>{''.join(f'<li>{escape(item)}</li>' for item in items)}</{tag}>" if items else ""


class _Place(NamedTuple):
    element: Element
    is_own: bool = False  # it lies in an object with the page's title or address
    path: tuple[str, ...] = ()  # from that object
    is_direct: bool = False  # that object has the title itself, and not in a part such as `seo`
    has_replies: bool = False

    @property
    def is_named(self) -> bool:
        return any(has_word(key, _BODY) for key in self.path)


class Search:
    def __init__(self, declared: Declared, title: str) -> None:
        site = Site(declared.site, declared.host)
        self._titles = {key for key in Titles(declared.titles | {title: ""}, site).keys if not site.is_named(key)}
        self._address = place_of(declared.address) or None

    def best(self, values: list[tuple[Any, Element]]) -> HiddenBody | None:
        """Length decides only between texts that are as surely the page's body."""
        places = (each for value, element in values for each in self._visit(value, _Place(element), 0))
        written = ((_write(value, place), place.path) for value, place in places)
        found = [(body, path) for body, path in written if prose_size(body.html) >= SHORTEST_BODY]
        if not found:
            return None
        best, at = max(found, key=lambda each: (each[0].is_whole and has_word(each[1][0], _BODY), each[0].size))
        # Several texts under one key are the posts of a thread, or its answers.
        alike = {plain(body.html)[:SENTENCE] for body, path in found if path[-1] == at[-1]}
        return best._replace(is_whole=best.is_whole and len(alike) < _SEVERAL)

    def _visit(self, value: Any, place: _Place, depth: int) -> Iterator[tuple[Any, _Place]]:
        if isinstance(value, str) and len(value) > SHORTEST_BODY and value.startswith(('{"', '[{"')):
            value = parse_value(value)
        is_text = isinstance(value, str) and place.is_direct and len(place.path) == 1  # under a key in any language
        if place.is_own and isinstance(value, (str, list)) and (place.is_named or is_text):
            yield value, place
            place = _Place(place.element)  # its parts are no bodies of their own
        if isinstance(value, list) and depth < DEEPEST:
            for inner in value:
                yield from self._visit(inner, place._replace(is_direct=False), depth + 1)
        elif isinstance(value, dict) and depth < DEEPEST:
            place = self._enter(value, place)
            for key, inner in value.items():
                if not has_word(key, APART):
                    yield from self._visit(inner, place._replace(path=(*place.path, key)), depth + 1)

    def _enter(self, fields: Fields, place: _Place) -> _Place:
        is_direct = self._is_ours(fields)
        if is_direct or any(self._is_ours(each) for each in fields.values() if isinstance(each, dict)):
            has_replies = any(value and has_word(key, _THREAD) for key, value in fields.items())
            return _Place(place.element, True, (), is_direct, has_replies)
        is_another_story = any(strings_near(fields, TITLE)) and not any(has_word(key, _BODY) for key in place.path[-1:])
        return _Place(place.element) if is_another_story else place

    def _is_ours(self, fields: Fields) -> bool:
        texts = [*(text for text in fields.values() if isinstance(text, str)), *strings_at(fields, TITLE | ADDRESS)]
        short = (text for text in texts if len(text) < LONGEST_TITLE)
        return any(place_of(text) == self._address or key_of(plain(text)) in self._titles for text in short)


def _write(value: str | list[Any], place: _Place) -> HiddenBody:
    posts = [_post(each) for each in value if isinstance(each, dict)] if isinstance(value, list) else []
    if len(posts) > 1 and all(posts):
        return HiddenBody("".join(posts), PageType.FORUM, "a run of posts in the page's data", True, place.element)
    if isinstance(value, str):
        html, what = as_blocks(value) if prose_size(value) else "", "a long text"
    else:
        html, what = write_blocks(value), "a run of blocks"
    is_brief = (not place.is_named or has_word(place.path[-1], SUMMARY)) and len(html) < _LONGEST_SUMMARY
    is_whole = not (place.has_replies or is_brief or is_summary(html))
    return HiddenBody(html, PageType.ARTICLE, f"{what} in the page's data", is_whole, place.element)


def _post(fields: Fields) -> str:
    """Return "" for what has no author or no time."""
    time = next((time for time in strings_at(fields, _DATE) if time[:4].isdigit()), "")
    author = next((name for name in strings_at(fields, _AUTHOR) if "/" not in name), "")
    prose = (text for text in fields.values() if isinstance(text, str) and prose_size(text))
    return author and time and as_post(author, time, next(strings_at(fields, _BODY), "") or next(prose, ""))

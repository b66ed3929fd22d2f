"""The authors' names, without labels, dates or job titles."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from ..._dom.node import Node, text_content, texts
from ..blocks import Block
from ..zones import CAPTION, CREDITS, FIGURE
from .front import Front
from .head import Head

_LABEL = re.compile(
    r"(?:(?:written|posted|published|words|story|text|article|authored|submitted|started|created|reporting) )?by\b:?"
    r"|(?:authors?|autor(?:in)?|auteur|text|文|作者|著者) ?[:：/]"
    r"|(?:geschrieben )?von(?= [A-ZÄÖÜ])|par(?= [A-Z])|por(?= [A-Z])",
    re.IGNORECASE,
)
_OTHER_ROLE = re.compile(
    r"(?:review|edit|check|verifi|photo|image|illustrat|sponsor|power|design|present|trust|sort|filter)\w* by",
    re.IGNORECASE,
)
_END = re.compile(
    r"[|·•(<\d]|\s[-–—/@]|\s(?:on|in|at|for|am|le)\s"
    r"|\b(?:last )?(?:updated|published|posted|reviewed|edited|follow|share)\b"
    r"|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d"
    r"|\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b",
    re.IGNORECASE,
)
_AND = re.compile(r"\s*(?:[,;、]|\s(?:and|und|et|&)\s)\s*")
_JOB = re.compile(
    r"\b(?:editor|writer|reporter|correspondent|contributor|columnist|analyst|director|manager|founder|ceo|cto|"
    r"engineer|specialist|expert|consultant|strategist|president|head of|ph\.?d|m\.?d|rdn?|mba|cpa|cfa|cfp|jr)\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"https?:|www\.|\w@\w|^(?:authors?|about|unknown|none|null|view|read|more|see|all|the author)\b|[?!{}]",
    re.IGNORECASE,
)
_NAMED = re.compile(r"author|byline|username|writer")
_NOT_NAMED = re.compile(r"avatar|image|photo|bio\b|desc|title|role|label|date|social|position|job")
_AUTHOR_PAGE = re.compile(r"/(?:authors?|autor(?:en)?|contributors?|profiles?|members?|users?|u|people|staff|by)/[^/]")
_TAGS = (
    "author",
    "citation_author",
    "dc:creator",
    "dcterms:creator",
    "parsely-author",
    "article:author",
    "sailthru:author",
)


@cache
def _personal_name() -> regex.Pattern[str]:
    """Up to five capitalised words with particles between, or a name in a script without case."""
    return regex.compile(
        r"\p{Lu}[\w'’.-]*(?: (?:\p{Lu}[\w'’.-]*|van|von|de[lnr]?|d[aiou]|l[ae]|bin|al)){0,4}|[\p{Lo} ・]{2,20}"
    )


def _unlabelled(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :].strip() if label else text


def split_names(text: str, *, declared: bool = False) -> list[str]:
    """Return the names in a credit. A `declared` one is a name by its markup, so it may be any handle."""
    text = _unlabelled(" ".join(text[:300].split()))
    if declared and " " not in text:
        return [] if not text or _NOT_A_NAME.search(text) or text.isdigit() else [text.strip(",")]
    end = _END.search(text)
    parts = [part.strip(" :,") for part in _AND.split(text[: end.start()] if end else text)]
    names: list[str] = []
    for part in filter(None, parts):
        if _NOT_A_NAME.search(part) or (_JOB.search(part) and (names or not declared)):
            continue
        if len(part.split()) <= 6 if declared and not names else _personal_name().fullmatch(part):
            names.append(part)
    return names


def _is_author(node: Node) -> bool:
    attrs = node.attrs
    if "author" in attrs.get("rel", "") or "author" in attrs.get("itemprop", ""):
        return True
    classes = attrs.get("class", "")[:200].lower()
    if _NAMED.search(classes) and not _NOT_NAMED.search(classes):
        return True
    return node.tag == "a" and _AUTHOR_PAGE.search(attrs.get("href", "")[:300]) is not None


def _in_block(block: Block, front: Front) -> list[str]:
    if _OTHER_ROLE.match(block.text) or block.box.zones & (FIGURE | CAPTION):  # a photographer's
        return []
    own, *inner = front.nodes(block)
    marked = [node for node in inner[:50] if _is_author(node)]
    if marked or _is_author(own):
        marked = [node for node in inner[:50] if node.attrs.get("itemprop") == "name"][:1] or marked
    links = [node for node in marked if node.tag == "a"]
    other = _OTHER_ROLE.search(block.text)
    text = block.text[: other.start()] if other else block.text
    if names := [name for link in links for name in split_names(text_content(link), declared=True) if name in text]:
        return names
    for node in reversed(marked):
        if names := split_names(" ".join(texts(node)), declared=len(node.children) == 1):
            return names
    label = _LABEL.search(text)
    if label and not (block.kept and block.size > 80):
        # In the middle of a sentence, "by" is only a word.
        before = text[: label.start()]
        if not before.rstrip()[-1:].isalpha() or (label[0][0].isupper() and before[-1] == " "):
            return split_names(text[label.start() :])
    parent = block.box.parent
    if _is_author(own) or (parent and parent.end - parent.start <= 4 and _is_author(parent.node)):
        return split_names(text, declared=" " not in text and _is_author(own))
    return []


def _shown(front: Front) -> list[str]:
    by_place = {block.start: block for block in front.blocks}
    for block in front.blocks:
        before = by_place.get(block.start - 1)
        if before and _OTHER_ROLE.fullmatch(before.text.rstrip(":")):
            continue
        if before and _LABEL.fullmatch(before.text) and (names := split_names(block.text)):
            return names
        if names := _in_block(block, front):
            # Each author may have a block, or a card, of their own.
            later = [by_place[at] for at in range(block.start + 1, block.start + 5) if at in by_place]
            alike = [each for each in later if each.box.path == block.box.path and each.box.names.zones & CREDITS]
            return names + [name for each in alike for name in _in_block(each, front)]
    return []


def _candidates(head: Head, front: Front) -> Iterator[list[str]]:
    for work in head.works:
        credits = head.graph.names(work, "author")
        yield [name for credit in credits for name in split_names(credit, declared=True)]
    for key in _TAGS:
        credits = head.metas(key)
        if key == "citation_author":  # surname first
            credits = [" ".join(reversed(credit.split(", ", 1))) for credit in credits]
        yield [name for credit in credits for name in split_names(credit, declared=True)]
    yield _shown(front)


def find_byline(head: Head, front: Front) -> str:
    """Prefer people to the site itself, and a name to a login."""
    site = head.site_name().casefold()
    fallback: list[str] = []
    for names in filter(None, _candidates(head, front)):
        if names[0].casefold() != site and not names[0].islower():
            return ", ".join(dict.fromkeys(names))
        fallback = fallback or names
    return ", ".join(dict.fromkeys(fallback))

"""Turns a benchmark's reference text or passages into a target and a weight for each block."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import accumulate

from accuracy import UNSPACED, letters

from readability._accurate.score.fact_lines import anchor_of, find_pairs
from readability._accurate.sheet import Role

words_of = re.compile(rf"(?=\w)[{UNSPACED}]|[^\W{UNSPACED}]+").findall
RUN = 4  # words in a row that count as a match
SLACK = 12  # how far out of order, in words, a short block may be
# What a page weighs, so that no set rules: the small sets count for several times their size.
SET_WEIGHTS = {"wcxb": 1.0, "zyte": 5.0, "fundus": 5.0, "magic": 3.0, "harvest": 3.0, "handbooks": 2.0, "listings": 2.0}
PASSAGE_WEIGHT = 0.25
UNLABELLED_WEIGHT, LIKE_WEIGHT = 0.1, 0.4
SHORT_BLOCK = 4  # words added to each block's weight, since a reader misses a short one too


def text_of(block):
    """A merged list keeps only its first item's text, so read its element."""
    return " ".join(" ".join(block.box.element.itertext()).split()) if block.role is Role.LINKS else block.text


def align(blocks, reference):
    """Return the share of each block's words that the reference holds. A reference word is used only once."""
    wanted = words_of(reference.lower())
    runs, places = defaultdict(list), defaultdict(list)
    for at, word in enumerate(wanted):
        runs[tuple(wanted[at : at + RUN])].append(at)
        places[word].append(at)
    used = [False] * len(wanted)
    shares, spans = [0.0] * len(blocks), {}

    def take(index):
        words, at, matched = blocks[index], 0, []
        while at <= len(words) - RUN:
            best = (0, 0)
            for start in runs.get(tuple(words[at : at + RUN]), ())[:50]:
                size = 0
                while (
                    at + size < len(words)
                    and start + size < len(wanted)
                    and not used[start + size]
                    and wanted[start + size] == words[at + size]
                ):
                    size += 1
                best = max(best, (size, -start))
            if best[0] >= RUN:
                matched += range(-best[1], best[0] - best[1])
                for place in matched[-best[0] :]:
                    used[place] = True
            at += best[0] if best[0] >= RUN else 1
        if len(matched) < 0.4 * len(words):
            for place in matched:
                used[place] = False
        else:
            shares[index], spans[index] = len(matched) / len(words), (min(matched), max(matched) + 1)

    # Long blocks that stand once on the page anchor the rest. Of copies, the one nearest an anchor goes first.
    copies = defaultdict(int)
    for words in blocks:
        copies[tuple(words)] += 1
    for index in sorted(range(len(blocks)), key=lambda index: -len(blocks[index])):
        if len(blocks[index]) >= 8 and copies[tuple(blocks[index])] == 1:
            take(index)
    anchors = sorted(spans)

    def distance(index):
        at = bisect_left(anchors, index)
        return min((abs(index - anchor) for anchor in anchors[max(at - 1, 0) : at + 1]), default=index)

    for index in sorted(set(range(len(blocks))) - set(spans), key=distance):
        words = blocks[index]
        if len(words) >= RUN:
            take(index)
        elif words:
            at = bisect_left(anchors, index)
            low = spans[anchors[at - 1]][1] if at else 0
            high = spans[anchors[at]][0] if at < len(anchors) else len(wanted)
            low, high = min(low, high) - SLACK, max(low, high) + SLACK
            for start in places.get(words[0], ()):
                end = start + len(words)
                if low <= start <= high and wanted[start:end] == words and not any(used[start:end]):
                    used[start:end] = [True] * len(words)
                    shares[index] = 1.0
                    break
    return shares


def _passages(label, blocks):
    targets, weights = [0.0] * len(blocks), [0.0] * len(blocks)
    for target, key in ((0.0, "without"), (1.0, "with" if "with" in label else "body")):
        for passage in label[key]:
            passage = " ".join(passage.split())
            holders = [index for index, block in enumerate(blocks) if passage in block.text]
            for index in holders:
                targets[index], weights[index] = target, PASSAGE_WEIGHT / len(holders)
    return targets, weights


def _text(name, label, blocks):
    reference = f"{label.get('summary', '')} {label['text']}"
    words = [words_of(text_of(block).lower()) for block in blocks]
    targets = align(words, reference)
    found = sum(share * len(each) for share, each in zip(targets, words, strict=True))
    wanted = len(words_of(reference))
    if found < 0.3 * wanted or not wanted:
        return targets, [0.0] * len(blocks)  # the content is not in the page's markup
    return targets, [SET_WEIGHTS[name] * min((len(each) + SHORT_BLOCK) / (wanted + 100), 0.3) for each in words]


def label_blocks(name, label, sheet):
    """Return (targets, weights). A page's weights add up to about the same whatever its length."""
    blocks = sheet.blocks
    if name in ("products", "recipes"):  # they say nothing of most blocks, and teach the page's type alone
        return [0.0] * len(blocks), [0.0] * len(blocks)
    targets, weights = _passages(label, blocks) if name in ("segments", "details") else _text(name, label, blocks)
    # The sets disagree on headlines and captions, and neither is decided by its score.
    for block in blocks:
        if block is sheet.headline or block.role is Role.CAPTION:
            weights[block.index] *= 0.1
    return targets, weights


def _holders(passage, blocks):
    """Return the blocks of each place where a passage stands, which may run from a label on to its value."""
    texts = [letters(text_of(block)) for block in blocks]
    ends = list(accumulate(map(len, texts)))
    found = re.finditer(re.escape(letters(passage)), "".join(texts))
    return [blocks[bisect_right(ends, at.start()) : bisect_left(ends, at.end()) + 1] for at in found if at[0]]


def label_facts(label, outline):
    """Return a target and a weight by block. Only some facts are labelled, so one stands for the lines like it."""
    top, blocks, pairs = anchor_of(outline), outline.blocks, find_pairs(outline)
    facts = set()
    for places in filter(None, (_holders(passage, blocks) for passage in label["facts"])):
        places = [place for place in places if place[0] is not outline.sheet.headline] or places
        nearest = min(places, key=lambda place: max(place[0].index - top, 3 * (top - place[0].index)))
        facts.update(each for block in nearest for each in pairs.get(block, [block]))
    furniture = {block for passage in label["without"] for place in _holders(passage, blocks) for block in place}
    found = {block: (0.0, LIKE_WEIGHT if block.is_links else UNLABELLED_WEIGHT) for block in blocks}
    for known, target in ((furniture, 0.0), (facts, 1.0)):
        for block in known:
            around = outline.above[outline.groups[block.index]]
            like = [each for each in blocks[around.start : around.end] if each.box.path == block.box.path]
            found |= dict.fromkeys(like, (target, min(LIKE_WEIGHT, 2 / len(like))))
    return found | dict.fromkeys(furniture, (0.0, 1.0)) | dict.fromkeys(facts, (1.0, 1.0))

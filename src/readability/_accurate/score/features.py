"""What the trees know of a page, of a group of blocks, and of one block. `explain()` gives the names."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from operator import mul, truediv

from ..._dom.prose import LINE, SENTENCE, introduces, is_sentence_end
from ..._markup.zones import Furniture, Zone, named_zones
from ..prices import has_price
from ..read.parts import is_linked_title
from ..sheet import Box, PageType, Role, Sums, total_size
from .fact_lines import CLOCK, anchor_of, detail_features
from .forest import Columns, Features, Shared, probability
from .outline import Outline
from .records import outermost
from .words import Weights, class_columns, page_features, text_columns

_DISCUSSIONS = ("discussionforumposting", "qapage", "question")
_THINGS = ("book", "car", "course", "event", "game", "jobposting", "listing", "movie", "residence", "restaurant")
_ZONES = {f"in {zone.name.lower()} zone": zone.value for zone in Zone}
_FAR = 1000  # blocks; stands for "there is none"
_TAGS = {
    tag: rank
    for rank, spaced in enumerate(
        ("p", "pre blockquote", "li dd dt", "tr td th", "h4 h5 h6", "h3", "h2", "h1", "ul ol", "div")
    )
    for tag in spaced.split()
}

_BEFORE_HEADLINE, _AFTER_HEADLINE = 4, 40  # blocks


def block_table(outline: Outline, weights: Weights) -> Features:
    numbers = {group: number for number, group in enumerate(dict.fromkeys(outline.groups))}
    own = _block_features(outline) | class_columns(weights, outline.sheet) | text_columns(weights, outline)
    return Features(
        len(outline.blocks),
        _page_features(outline) | page_features(weights, outline.sheet),
        [
            _zone_features([block.box.zones for block in outline.blocks]),
            Shared(_group_features(outline, list(numbers), own), [numbers[group] for group in outline.groups]),
        ],
        own,
    )


def _ratios(parts: Sequence[float], wholes: Sequence[float]) -> list[float]:
    return list(map(truediv, parts, wholes))


def _page_features(outline: Outline) -> dict[str, float]:
    top, size, types, headline = outline.top, outline.size, outline.sheet.declared.types, outline.sheet.headline
    roles = Counter([block.role for block in outline.blocks])
    count, story, before = len(outline.blocks), outline.story, size.before
    to_top, to_story = (before[box.start] - before[headline.index] if headline else -1e6 for box in (top, story))
    return {
        "blocks on the page": count,
        "text on the page": size.total,
        "prose on the page": outline.prose.total / size.total,
        "links on the page": outline.linked.total / size.total,
        "code on the page": roles[Role.CODE] / count,
        "headings on the page": roles[Role.HEADING] / count,
        "pictures on the page": len(outline.sheet.pictures) / count,
        "classes on the page": len(outline.sheet.names),
        "text in the top container": size.of(top) / size.total,
        "links in the top container": outline.linked.of(top) / size.of(top),
        "headline to top container": to_top,
        "prose in the story's container": outline.own_prose.of(story),
        "share of the prose in neighbours": 1 - outline.own_prose.total / (outline.prose.total + 1),
        "headline to the story's container": to_story,
        "declared an article": not types.keys().isdisjoint(("article", "blogposting", "newsarticle")),
        "declared a discussion": not types.keys().isdisjoint(_DISCUSSIONS),
        "declared for sale": not types.keys().isdisjoint(("product", "productgroup", "product.group")),
        "declared products": types["product"],
        "declared a price": bool(outline.sheet.declared.prices),
        "declared a recipe": "recipe" in types,
        "declared a thing": any(kind.endswith(_THINGS) for kind in types),
    }


def _zone_features(bits: list[int]) -> Shared:
    distinct = {each: number for number, each in enumerate(dict.fromkeys(bits))}
    columns: Columns = {name: [each & zone > 0 for each in distinct] for name, zone in _ZONES.items()}
    return Shared(columns, [distinct[each] for each in bits])


def _levels_to(start: Box, groups: list[Box], outline: Outline) -> list[int]:
    """Count, for each group, the levels from `start` up to the box that holds them both."""
    known = {start: 0}
    while start is not outline.root:
        start = outline.above[start]
        known[start] = len(known)
    for box in groups:
        passed = []
        while box not in known:
            passed.append(box)
            box = outline.above[box]
        known.update(dict.fromkeys(passed, known[box]))
    return [known[box] for box in groups]


def _group_features(outline: Outline, groups: list[Box], of_blocks: Columns) -> Columns:
    blocks, headline, points = outline.blocks, outline.sheet.headline, outline.points
    size, linked, prose = outline.size.each, outline.linked.each, outline.prose.each
    titles = Sums([is_linked_title(block) for block in blocks]).each
    topical = Sums(of_blocks["words of the title"]).each
    worded = Sums(map(mul, of_blocks["words of the text"], outline.sizes)).each

    outers = [outline.above[group] for group in groups]
    thirds = [outline.above[outer] for outer in outers]
    records = [outline.record[group] or outline.root for group in groups]
    spans, own, own_prose = [box.end - box.start for box in groups], size(groups), prose(groups)
    total, all_prose, best = outline.size.total, outline.prose.total + 1, points.get(outline.top, 0) + 1
    own_total = outline.own_prose.total + 1
    return {
        "group's blocks": spans,
        "group's share of the text": [each / total for each in own],
        "group's share of the prose": [each / all_prose for each in own_prose],
        "group's share of the story's prose": [each / own_total for each in outline.own_prose.each(groups)],
        "group's link density": _ratios(linked(groups), own),
        "group's words of the title": _ratios(topical(groups), spans),
        "group's words of the text": _ratios(worded(groups), own),
        "group's container score": [points.get(box, 0) / best for box in groups],
        "outer group's link density": _ratios(linked(outers), size(outers)),
        "outer group's container score": [points.get(box, 0) / best for box in outers],
        "third group's link density": _ratios(linked(thirds), size(thirds)),
        "levels to the headline": _levels_to(
            outline.groups[headline.index] if headline else outline.root, groups, outline
        ),
        "levels to the top container": _levels_to(outline.top, groups, outline),
        "levels to the story's container": _levels_to(outline.story, groups, outline),
        "like records": [outline.like_records.get(box, 0) for box in records],
        "like records' share of the text": [outline.row_sizes.get(box, 0) / total for box in records],
        "record's blocks": [box.end - box.start for box in records],
        "record's linked titles": titles(records),
    }


def _block_features(outline: Outline) -> Columns:
    blocks, sizes, headline = outline.blocks, outline.sizes, outline.sheet.headline
    before, top, count = outline.size.before, outline.top, len(outline.blocks)
    all_prose, origin = outline.own_prose.total + 1, headline.index if headline else -_FAR
    texts = [block.text for block in blocks]
    repeats = Counter(texts)
    densities = [block.linked / block.size if block.linked else 0.0 for block in blocks]
    start, end = before[top.start], before[top.end]
    return {
        "length": sizes,
        "link density": densities,
        "ends a sentence": [2 if is_sentence_end(text[-1]) else introduces(text) for text in texts],
        "tag": [_TAGS.get(block.box.tag, len(_TAGS)) for block in blocks],
        "in the headline's article": _article_column(outline),
        "opens like furniture": [block.phrase is not None for block in blocks],
        "repeats on the page": [repeats[text] for text in texts],
        "is a teaser or a comment": outline.is_neighbour,
        "blocks after the headline": range(-origin, count - origin),
        "prose before": [each / all_prose for each in outline.own_prose.before[:-1]],
        "text from the top container": [at - start if at < start else max(at - end + 1, 0) for at in before[:-1]],
        **_like_features(outline),
    }


def _article_column(outline: Outline) -> list[int]:
    """Tell the `<article>` of the headline (2) from another one (-1), and from what lies around it (-2)."""
    own = outline.sheet.headline.box if outline.sheet.headline else None
    while own is not None and own.tag != "article":
        own = own.parent
    if own is None:
        return [0] * len(outline.blocks)
    column = [-1 if block.box.zones & Zone.ARTICLE else -2 for block in outline.blocks]
    column[own.start : own.end] = [2] * (own.end - own.start)
    return column


def _like_features(outline: Outline) -> Columns:
    """Like blocks share a path. The main run is those with most prose in the story's container."""
    paths = [block.box.path for block in outline.blocks]
    like = Counter(paths)
    sizes, prose = dict.fromkeys(like, 0), dict.fromkeys(like, 0)
    for path, size, prose_size in zip(paths, outline.sizes, outline.prose_sizes, strict=True):
        sizes[path] += size
        prose[path] += prose_size
    main = max(paths[outline.story.start : outline.story.end], key=prose.__getitem__)
    first, last = paths.index(main), len(paths) - 1 - paths[::-1].index(main)
    total, all_prose = outline.size.total, outline.prose.total + 1
    lengths = {path: size / like[path] for path, size in sizes.items()}
    text_shares = {path: size / total for path, size in sizes.items()}
    prose_shares = {path: size / all_prose for path, size in prose.items()}
    return {
        "like blocks": [like[path] for path in paths],
        "like blocks' length": [lengths[path] for path in paths],
        "like blocks' share of the text": [text_shares[path] for path in paths],
        "like blocks' share of the prose": [prose_shares[path] for path in paths],
        "blocks after the main run": range(-last, len(paths) - last),
        "blocks before the main run": range(first, first - len(paths), -1),
    }


def body_features(outline: Outline) -> dict[str, float]:
    """Describe the blocks that the scores favour."""
    body = [block for block in outline.blocks if block.score > 0] or outline.blocks
    count, total, comments = len(body), total_size(body), Furniture.COMMENTS
    roles = [block.role for block in body]
    records = [outline.record[block.box] for block in body]
    span = outline.blocks[body[0].index : body[-1].index + 1]
    lines = [block for block in span if block.size < LINE]
    by_group: Counter[Box] = Counter()
    for block in body:
        by_group[outline.groups[block.index]] += block.size
    by_path: Counter[int] = Counter()
    for group, size in by_group.items():
        by_path[group.path] += size
    main = max(by_path, key=by_path.__getitem__)
    like = [group for group in by_group if group.path == main]
    return {
        "body's text": total,
        "body's block length": total / count,
        "body's link density": sum([block.linked for block in body]) / total,
        "body's prose density": sum([outline.prose_sizes[block.index] for block in body]) / total,
        "body's headings": roles.count(Role.HEADING) / count,
        "body's code": roles.count(Role.CODE) / count,
        "body's records": len(set(records)),
        "body's share in records": 1 - records.count(None) / count,
        "body's kinds of block": len({block.box.path for block in body}),
        "body's share of its span": count / len(span),
        "body before its comments": total_size(takewhile(lambda block: block.furniture is not comments, body)),
        "comments on the page": sum([block.furniture is comments for block in outline.blocks]),
        "body's share in its largest group": max(by_group.values()) / total,
        "like groups in the body": len(like),
        "like groups' share of the body": sum(by_group[group] for group in like) / total,
        "lines with a time": sum([":" in block.text and bool(CLOCK.search(block.text)) for block in lines]),
        "body's controls": sum([block.controls for block in span]),
        "body's repeats": 1 - len({block.text for block in span}) / len(span),
        "headline's length": outline.sheet.headline.size if outline.sheet.headline else 0,
        "body's text outside records": total_size(block for block in body if not outline.record[block.box]),
        **_price_features(outline),
        **_shape_features(outline),
        **detail_features(outline),
    }


def _shape_features(outline: Outline) -> dict[str, float]:
    """A story comes first and is signed; a listing is all entries; a thread's replies nest."""
    sheet, blocks = outline.sheet, outline.blocks
    top = sheet.headline.index if sheet.headline else 0
    first = next((block.index for block in blocks[top:] if outline.is_neighbour[block.index]), len(blocks))
    likely = Sums([probability(block.score) * block.size for block in blocks])
    lines = [block for block in blocks[top + 1 : top + _BEFORE_HEADLINE + 3] if block.size < LINE]
    around = sheet.headline.box.outwards() if sheet.headline and first < len(blocks) else ()
    has_byline = any(block.is_in(Zone.CREDITS) or sheet.words.opens("by", block.text) for block in lines)
    # By their names, since a box that holds most of the text has lost its zone.
    named = {names for names in sheet.names if names.classes and named_zones(names) & Zone.COMMENTS}
    remarks = [box for box in sheet.boxes if box.names in named and box.count]
    return {
        "likely text before the neighbours": likely.before[first] - likely.before[top],
        "prose before the neighbours": outline.prose.before[first] - outline.prose.before[top],
        "likely text in teasers": max([sum(likely.each(row)) for row in outline.teasers], default=0) / likely.total,
        "is signed": has_byline or any(box.tag == "article" and box.end <= first for box in around),
        "levels of named comments": len({box.path for box in remarks}),
        "likely text in named comments": sum(likely.each(outermost(remarks))) / likely.total,
    }


def _price_features(outline: Outline) -> dict[str, float]:
    """A product has one price near its headline, where a listing has many, each in a record."""
    top = anchor_of(outline)
    near = outline.blocks[max(top - _BEFORE_HEADLINE, 0) : top + _AFTER_HEADLINE]
    prices = [block for block in near if block.size < SENTENCE and has_price(block.text)]
    own = [block for block in prices if block not in outline.on_shelves]
    return {
        "prices near the headline": len(prices),
        "blocks to its own price": min([abs(block.index - top) for block in own], default=_AFTER_HEADLINE),
        "controls near the headline": sum([block.controls for block in near]),
    }


def result_features(outline: Outline) -> dict[str, float]:
    """Say how well what is kept agrees with the scores."""
    kept = right = expected = 0.0
    for block in outline.blocks:
        mass = probability(block.score) * block.size
        expected += mass
        if block.kept:
            kept += block.size
            right += mass
    return {
        "kept text": kept,
        "expected precision": right / (kept or 1),
        "expected recall": right / expected,
        "expected F1": 2 * right / (kept + expected),
        "facts kept": sum([block.fact for block in outline.blocks if block.kept]),
        "facts left out": sum([block.fact for block in outline.blocks if not block.kept]),
    }


def type_features(scores: dict[str, float]) -> dict[str, float]:
    """A close call between types is a risk to the result."""
    first, second, *_ = sorted(scores.values(), reverse=True)
    return {
        "lead of the likeliest type": first - second,
        "is a detail page": scores[PageType.DETAIL],
        "is a product's page": scores[PageType.PRODUCT],
    }

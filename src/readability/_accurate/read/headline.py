"""The headline: a heading that the declared titles bear out, or a declared title less the site's name."""

import re

from .. import zones
from ..sheet import Block, Sheet

_SEPARATOR = re.compile(r"\s+(?:[-–—|·•»«>/\\~]+|::)\s+|\s*[|｜]\s*|(?<=[^\x00-\x7f])(?:_|－|――)")
_words = re.compile(r"\w+").findall
_PERMALINK = " ¶#§🔗\u200b"
_RANKS = {"h1": 0.4, "h2": 0.0, "h3": -0.1}
_LONGEST = 300


def _key(text: str) -> str:
    return "".join(_words(text.casefold()))


def without_site_name(title: str, site: str) -> str:
    cuts = list(_SEPARATOR.finditer(title))
    if not cuts:
        return title.removesuffix(f": {site}").removeprefix(f"{site}: ") if site else title
    site = _key(site)

    def is_site(part: str) -> bool:
        key = _key(part)
        return bool(site and key) and (key in site or (site in key and len(key) < len(site) + 12))

    for cut in cuts:
        if is_site(title[cut.end() :]):
            return title[: cut.start()]
    first, last = title[: cuts[0].start()], title[cuts[-1].end() :]
    if is_site(first):
        return title[cuts[0].end() :]
    # A bar parts names. A dash may be the headline's own, so it is cut only before something like a name.
    bar = next((cut for cut in cuts if cut[0].strip() in ("|", "｜", "»", "«", "::")), None)
    if bar:
        before, after = title[: bar.start()], title[bar.end() :]
        return before if len(before) * 2 >= len(after) or len(before.split()) > 2 else after
    named = len(last.split()) <= 4 and not last[:1].islower() and len(last) < cuts[-1].start()
    return title[: cuts[-1].start()] if named and not is_site(title) else title


def find_title(sheet: Sheet) -> tuple[str, Block | None]:
    """Return the title, and the block that shows it."""
    site = sheet.declared.site
    titles = [without_site_name(title[:_LONGEST], site) for title in sheet.declared.titles]
    keys = {_key(title) for title in titles} - {""}
    word_sets = [set(_words(title.casefold())) for title in titles]

    best, best_score = None, 0.0
    for block in sheet.blocks:
        rank = _RANKS.get(block.box.tag)
        if len(block.text) > _LONGEST or (rank is None and block.text not in titles):
            continue
        key, words = _key(block.text), set(_words(block.text.casefold()))
        if not key:
            continue
        match = max((2 * len(words & other) / (len(words) + len(other)) for other in word_sets), default=0.0)
        if any(key in other and len(key) * 3 > len(other) for other in keys):
            match = max(match, 0.8)
        if rank != _RANKS["h1"] and match < 0.75:
            continue
        score = match + (-0.3 if rank is None else rank)
        score -= 0.8 * (key == _key(site) and keys != {key}) + 0.3 * bool(
            block.box.zones & (zones.DIALOG | zones.HIDDEN | zones.ASIDE | zones.FOOTER)
        )
        score -= 0.4 * (block.linked == block.size and match < 0.5)
        if score > best_score:
            best, best_score = block, score
    if best is not None:
        return best.text.rstrip(_PERMALINK if not best.text.endswith(("C#", "F#")) else " "), best
    return next((title for title in titles if _key(title) != _key(site)), titles[0] if titles else ""), None

"""The date of publication, in ISO 8601 at the precision that the page gives."""

import datetime
import re
from collections.abc import Iterator

from ..blocks import Block
from .front import Front
from .head import Head, tidy

_MONTH_NAMES = (
    "january jan januar jänner janvier enero gennaio janeiro januari января",
    "february feb februar février febrero febbraio fevereiro februari февраля",
    "march mar märz mär mars marzo março maart марта",
    "april apr avril abril aprile апреля",
    "may mai mayo maggio maio mei мая",
    "june jun juni juin junio giugno junho июня",
    "july jul juli juillet julio luglio julho июля",
    "august aug août agosto augustus августа",
    "september sep sept septembre septiembre settembre setembro сентября",
    "october oct oktober okt octobre octubre ottobre outubro октября",
    "november nov novembre noviembre novembro ноября",
    "december dec dezember dez décembre diciembre dicembre dezembro декабря",
)
_MONTHS = {name: number for number, spaced in enumerate(_MONTH_NAMES, 1) for name in spaced.split()}
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_FORMS = [
    re.compile(rf"(?<!\d){form}(?!\d)")
    for form in (
        rf"{_YEAR} ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)",
        rf"\b{_NAME} {_DAY},? {_YEAR}",
        rf"{_DAY}[ -](?:de |of )?{_NAME},?[ -](?:de )?{_YEAR}",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<either>\d\d?)[/-](?P<other>\d\d?)[/-]{_YEAR}",
    )
]
_COMPACT = re.compile(rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)(?:T?\d{{4,6}}Z?)?")
_COARSE = re.compile(r"(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2]))?")
_TIME = re.compile(
    r"[T ,]+(?:at )?([0-9]{1,2}):([0-5][0-9])(:[0-5][0-9](?:\.[0-9]{1,9})?)?(?: ?([AaPp])\.?[Mm]\b\.?)?"
    r" ?(Z|(?:UTC|GMT)(?![+-])|(?:UTC|GMT)?[+-][01][0-9](?::?[0-5][0-9])?)?"
)
_UPDATED = re.compile(r"updat|modif|edited|revis|review|aktualis|geändert|mis à jour|actualiz|更新", re.IGNORECASE)
_NOT_PUBLICATION = re.compile(r"joined|member since|registered|expires|deadline|valid (?:until|through)", re.IGNORECASE)
_PUBLISHED_NAME = re.compile(r"publish|creat(?:ed|ion)|[:_-]date$")
_CHANGED_NAME = re.compile(r"modified|updated")
_DATE_LABEL = re.compile(
    r"(?:first |page |last |originally )*(?:publish|posted|veröffentlicht|publié|updated|modified)", re.IGNORECASE
)
_PUBLISHED_TAGS = (
    "article:published_time", "datepublished", "og:published_time", "og:article:published_time", "parsely-pub-date",
    "citation_publication_date", "citation_date", "dc:date:issued", "dcterms:issued", "dc:date", "dcterms:date",
    "dcterms:created", "pubdate", "publishdate", "publish-date", "publish_date", "published_time", "article:published",
    "publication_date", "sailthru:date", "date",
)  # fmt: skip


def to_iso(text: str) -> str:
    """Return the first date in a text, or "". One that could be read two ways, such as 03/04/2024, is not guessed."""
    text = text[:300]
    if _COARSE.fullmatch(text):
        return text
    found = [match for form in _FORMS for match in form.finditer(text)]
    for match in sorted(found, key=re.Match.start) or filter(None, [_COMPACT.fullmatch(text)]):
        parts = match.groupdict()
        if "either" in parts:
            month, day = sorted((int(parts["either"]), int(parts["other"])))
            if month != day and day <= 12:
                continue
        else:
            month = _MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
            day = int(parts["day"])
        try:
            date = datetime.date(int(parts["year"]), month, day)
        except ValueError:
            continue
        if date != datetime.date(1970, 1, 1):  # a missing timestamp
            return date.isoformat() + _time_at(text, match.end())
    return ""


def _time_at(text: str, position: int) -> str:
    found = _TIME.match(text, position)
    if found is None or int(found[1]) > 23:
        return ""
    hour, minute, seconds, half, zone = found.groups("")
    hours = int(hour) % 12 + 12 * (half in "Pp") if half else int(hour)
    offset = zone.lstrip("ZUTCGM").replace(":", "")
    zone = f"{offset[:3]}:{offset[3:] or '00'}" if offset else zone and "Z"
    return f"T{hours:02}:{minute}{seconds}{zone}"


def _shown(blocks: list[Block]) -> Iterator[tuple[str, bool]]:
    """Yield the dates near the headline, and whether each is that of an update."""
    for block in blocks:
        if _NOT_PUBLICATION.search(block.text):
            continue
        # What follows a word for "updated" is another date than what precedes it.
        update = _UPDATED.search(block.text)
        both = update is not None and bool(
            to_iso(block.text[: update.start()]) or re.search("(?i)publish|posted", block.text)
        )
        for node in Front.nodes(block):
            attrs = node.attrs
            role = f"{attrs.get('itemprop', '')} {attrs.get('class', '')[:200]}".lower()
            if "datetime" in attrs or "datepublished" in role or (node.tag == "abbr" and "publish" in role):
                value = attrs.get("datetime") or attrs.get("content") or attrs.get("title", "")
                if len(date := to_iso(value.strip())) > 4:
                    named = "publish" not in role and _UPDATED.search(role) is not None
                    yield date, named or (update is not None and not both)
        if block.size < 120 and not (block.kept and block.text[-1] == "."):
            cut = update.start() if update else len(block.text)
            yield from (
                (date, later)
                for part, later in ((block.text[:cut], False), (block.text[cut:], True))
                if len(date := to_iso(part)) > 7
            )


def _declared(head: Head) -> Iterator[str]:
    for work in head.works:
        yield to_iso(tidy(work.get("datePublished")) or tidy(work.get("dateCreated")))
    for key in _PUBLISHED_TAGS:
        yield to_iso(head.meta(key))


def _candidates(head: Head, front: Front) -> Iterator[str]:
    yield from _declared(head)
    shown = list(_shown(front.blocks))
    yield from (date for date, is_update in shown if not is_update)
    yield from (date for date in map(to_iso, map(head.meta, head.keys_like(_PUBLISHED_NAME))) if len(date) > 7)
    labelled = list(_shown(front.labelled(_DATE_LABEL)))
    yield from (date for date, is_update in labelled if not is_update)
    # A page that tells only of its last change was published, as it stands, then.
    yield from (date for date, _ in shown + labelled)
    for work in head.works:
        yield to_iso(tidy(work.get("dateModified")) or tidy(work.get("uploadDate")))
    yield from (date for date in map(to_iso, map(head.meta, head.keys_like(_CHANGED_NAME))) if len(date) > 7)


def find_date(head: Head, front: Front) -> str:
    return next(filter(None, _candidates(head, front)), "")

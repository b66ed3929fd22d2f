"""Takes a credit apart into names. A declared name is believed; one in running text must look like a name."""

import re
from functools import cache

import regex

from ..lexicon import Lexicon
from .dates import DateReader

_LONGEST_CREDIT = 300
_LONGEST_NAME = 120
_MARKS = " :：/／=|｜·•–—-,，"
_NOT_A_NAME = re.compile(
    r"https?:|www\.|\w@\w+\.\w|[{}]|\A(?:authors?|unknown|none|null|undefined|n/a|false|true|[\W\d_]+)\Z", re.IGNORECASE
)
_NOT_A_SHOWN_NAME = re.compile(r"\A(?:about|view|read|more|see|all|the author|follow|share)\b|[?!]", re.IGNORECASE)
_ADDRESS_AND_NAME = re.compile(r"\S+@\S+ \((.+)\)")  # as feeds write it
_LIST_MARKS = re.compile(r" ?[,;、，；] ?| [/|] ")
_END = re.compile(
    r"[|｜·•(（<【\[\d©]|\s[-–—/@]|\s(?:on|in|at|for|am|le)\s|\b(?:follow|share|\w{3,6}day)\b", re.IGNORECASE
)
_PARTICLES = "van|von|de[lnrs]?|della|d[aiou]s?|l[ae]|bin|ben|al|el|te[nr]?|zu|af|y"
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|Inc|Ltd|LLC)\.?")
_DEGREES = re.compile(
    r"(?:(?:[A-Z]\.?){2,5}|Ph\.? ?D\.?|Psy\.?D\.?|Pharm\.?D\.?|M\.?Sc\.?|B\.?Sc\.?|Esq\.?)[®™]?(?:-[A-Z]+)?"
)
_HAN_NAMES = re.compile(r"[\u3400-\u9fff]{2,3}(?: [\u3400-\u9fff]{2,3})+")


@cache
def _personal_name() -> regex.Pattern[str]:
    """Up to five capitalised words with particles between, or a name in a script without case."""
    word = r"(?:(?:al-|el-|d['’])?\p{Lu}[\w'’.-]*)"
    caseless = r"[\p{Lo}\p{M}ー々\u200c]{1,12}"
    return regex.compile(rf"{word}(?:(?: (?:{_PARTICLES})){{0,2}} {word}){{0,4}}|{caseless}(?:[ ・·]{caseless}){{0,3}}")


def _is_full_name(text: str) -> bool:
    return _personal_name().fullmatch(text) is not None and (" " in text or not text[0].isupper())


class NameReader:
    def __init__(self, words: Lexicon, dates: DateReader) -> None:
        self._words = words
        self._dates = dates

    def declared(self, credit: str) -> list[str]:
        """Return the names in a value that the markup calls an author. It is only split into whole names."""
        if feed := _ADDRESS_AND_NAME.fullmatch(credit):
            credit = feed[1]
        unlabelled = self.without_label(credit)
        # "Von Miller" and "Di Maria" are names.
        if (
            " " in unlabelled
            or not credit[: -len(unlabelled) or None].strip().istitle()
            or credit[:3] == "By "
            or ":" in credit
        ):
            credit = unlabelled
        parts = self._parts(credit)
        if len(parts) > 1 and _is_full_name(parts[0]):
            parts = [parts[0], *(part for part in parts[1:] if not self._is_title(part))]
            if not all(map(_is_full_name, parts)):
                parts = [credit]
        else:
            parts = [credit]
        return [part for part in parts if is_name(part)]

    def shown(self, text: str) -> list[str]:
        """Return the names with which a line of running text opens."""
        text = self.without_label(" ".join(text[:_LONGEST_CREDIT].split()))
        labels = self._words.phrases("published", "updated", "source", "editor", "credit").find(text)
        ends = [start for _, start, _ in labels] + [date.start for date in self._dates.find(text)]
        if end := _END.search(text):
            ends.append(end.start())
        text = text[: min(ends, default=len(text))].strip(_MARKS + ")）】]")
        is_chinese_list = self._words.language == "zh" and _HAN_NAMES.fullmatch(text)
        names: list[str] = []
        for part in text.split() if is_chinese_list else self._parts(text):
            if names and self._is_title(part) and not self._without_job(part).count(" "):
                break
            part = self._without_job(part)
            is_personal = _is_full_name(part) if names else _personal_name().fullmatch(part)
            if is_personal and is_name(part) and not _NOT_A_SHOWN_NAME.search(part):
                names.append(part.rstrip(".") if part[-4:-1].islower() else part)
        return names

    def without_label(self, text: str) -> str:
        label = self._words.phrases("by").opening(text)
        return text[label[1] :].lstrip(_MARKS) if label and not text[:1].isdigit() else text

    def _parts(self, credit: str) -> list[str]:
        conjunctions = self._words.phrases("and")
        if " " in credit:
            credit = " ".join(
                [", " if word in conjunctions and not word.isupper() else word for word in credit.split()]
            )
        parts: list[str] = []
        for part in filter(None, map(str.strip, _LIST_MARKS.split(credit))):
            if parts and _SUFFIX.fullmatch(part):
                parts[-1] += f", {part}"
            else:
                parts.append(part)
        return parts

    def _is_title(self, part: str) -> bool:
        jobs = self._words.phrases("job")
        return _DEGREES.fullmatch(part) is not None or any(word in jobs for word in part.replace("-", " ").split())

    def _without_job(self, part: str) -> str:
        """Return the name before or after a job, as in "Ada Tern Staff Writer" and "记者 王明"."""
        jobs = self._words.phrases("job")
        words = part.split()
        at = next((index for index, word in enumerate(words) if word in jobs), None)
        if at is None:
            return part
        before = " ".join(words[: at - (words[at - 1 : at] == ["Staff"])])
        after = " ".join(words[at + 1 :])
        return next(filter(_is_full_name, (before, after if at == 0 else "")), "")


def is_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NAME and not _NOT_A_NAME.search(text)

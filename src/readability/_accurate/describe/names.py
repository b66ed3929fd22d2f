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
    r"https?:|www\.|\w@\w+\.\w|[{}]|\A(?:(?:no )?authors?|unknown|none|null|undefined|n/a|false|true|[\W\d_]+)\Z",
    re.IGNORECASE,
)
_PROMPT = re.compile(r"\A(?:about|view|read|more|see|all|the author|follow|share)\b|[?!？！]", re.IGNORECASE)
_ADDRESS_AND_NAME = re.compile(r"[^\s@]++@\S++ \((.+)\)")  # as feeds write it
_LIST_MARKS = re.compile(r" ?[,;、，；] ?| [/|] |(?<=[a-z]{2})/(?=[A-Z][a-z])")
_END = re.compile(
    r"[|｜·•(（<【\[\d©]|\s[-–—/@]|(?<=[^\W\d]{5})\.\s|\s[^\sA-Za-z]{1,12}[:：]|\s(?:on|in|at|for|am|le)\s|\b(?:follow|share|\w{3,6}day)\b",
    re.IGNORECASE,
)
_BEFORE_JOB = re.compile(r"(?:,| [|·•–—-]) ")
_NAME_WORDS = 5
_LONGEST_JOB = 30
_PARTICLES = "van|von|de[lnrs]?|della|d[aiou]s?|l[ae]|bin|ben|al|el|te[nr]?|zu|af|y"
_SUFFIX = re.compile(
    r"(?:Jr|Sr|II|III|IV|Inc|Ltd|LLC|Esq|(?:Ph|Psy|Pharm|Ed)\.? ?D|[MB]\.?Sc|(?:[A-Z]\.){1,3}[A-Z]"
    r"|M[DSA]|MBA|MPH|R[DN]N?|D[VD][MS]|C[A-Z]{2,3}®|CP[AT]|CF[AP])\.?"
)
_HANGUL = re.compile("[가-힣]{2,4}\\Z")
_HAN_NAMES = re.compile(r"[\u3400-\u9fff]{2,3}(?: [\u3400-\u9fff]{2,3})+")


@cache
def _personal_name() -> regex.Pattern[str]:
    """Up to five capitalised words with particles between, or a name in a script without case."""
    word = r"(?:(?:al-|el-|d['’])?\p{Lu}[\w'’.-]*)"
    caseless = r"[\p{Lo}\p{M}ー々\u200c]{1,12}"
    return regex.compile(rf"{word}(?:(?: (?:{_PARTICLES})){{0,2}} {word}){{0,4}}|{caseless}(?:[ ・·]{caseless}){{0,3}}")


def _is_full_name(text: str) -> bool:
    return _personal_name().fullmatch(text) is not None and (" " in text or not text[0].isupper())


def _bare(name: str) -> str:
    """Return a name without what follows it after a comma: "Jr.", or a degree."""
    return name.partition(",")[0]


def _once(name: str) -> str:
    """A name may be there twice, for wide and for narrow screens."""
    half = name[: len(name) // 2]
    return half if " " in half and name == f"{half} {half}" else name


class NameReader:
    def __init__(self, words: Lexicon, dates: DateReader) -> None:
        self._words = words
        self._dates = dates

    def declared(self, credit: str) -> list[str]:
        """Return the names in a value that the markup calls an author. It is only ever split into whole names."""
        if feed := _ADDRESS_AND_NAME.fullmatch(credit):
            credit = feed[1]
        unlabelled = self.without_label(credit)
        may_be_particle = credit.istitle() and credit.count(" ") == 1 and ":" not in credit  # Von Miller, Di Maria
        if not may_be_particle or credit.startswith("By "):
            credit = unlabelled
        return [name for each in credit.split(";") for name in self._whole_names(each.strip(" ,")) if is_name(name)]

    def _whole_names(self, credit: str) -> list[str]:
        parts = self._parts(credit)
        if len(parts) < 2 or not _is_full_name(_bare(parts[0])):
            return [credit]
        parts = [parts[0], *(part for part in parts[1:] if not self._is_job(part))]
        people = [part for part in parts if _is_full_name(_bare(part))]
        has_description = credit.count(" ") - parts[0].count(" ") > _NAME_WORDS and credit.startswith(f"{parts[0]},")
        return people if len(people) > 1 or people == parts or has_description else [credit]

    def shown(self, text: str) -> list[str]:
        """Return the names with which a line of running text opens."""
        text = self.without_label(" ".join(text[:_LONGEST_CREDIT].split()))
        labels = self._words.phrases("published", "updated", "source", "editor", "credit").find(text)
        ends = [start for _, start, end in labels if end < len(text)] + [date.start for date in self._dates.find(text)]
        if end := _END.search(text):
            ends.append(end.start())
        text = text[: min(ends, default=len(text))].strip(_MARKS + ")）】]")
        is_chinese_list = self._words.language == "zh" and _HAN_NAMES.fullmatch(text)
        names: list[str] = []
        for part in text.split() if is_chinese_list else self._parts(text):
            part = self._without_job(_once(_bare(part)))
            is_personal = _is_full_name(part) if names else _personal_name().fullmatch(part)
            if is_personal and is_name(part) and not is_prompt(part):
                names.append(part.rstrip(".") if part[-4:-1].islower() else part)
            elif not part and names and "," in text and not self._has_conjunction(text):
                break  # what follows a job is where it is held
        return names

    def signed(self, text: str) -> list[str]:
        """Return the name in a line that has no label, but a job after the name: "Ada Tern | Senior Writer"."""
        name, *rest = _BEFORE_JOB.split(text, maxsplit=1)
        if rest and _is_full_name(name) and self._is_job(rest[0][:_LONGEST_JOB]) and not self._is_job(name):
            return [name]
        name, *rest = text.split()[:3]  # "홍길동 기자"
        return self.shown(name) if _HANGUL.match(name) and self._is_job(" ".join(rest)) else []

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

    def _has_conjunction(self, text: str) -> bool:
        return any(word in self._words.phrases("and") for word in text.split())

    def _is_job(self, part: str) -> bool:
        jobs = self._words.phrases("job")
        return any(word in jobs for word in part.replace("-", " ").split())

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


def is_prompt(text: str) -> bool:
    """Such as "View all posts", which links to an author too."""
    return _PROMPT.search(text) is not None


def is_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NAME and not _NOT_A_NAME.search(text)

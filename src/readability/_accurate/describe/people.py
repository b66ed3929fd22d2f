"""Takes a credit apart into names. A declared name is believed; one in running text must look like a name."""

import re
from itertools import pairwise

from ..._dom.prose import HAN, HANGUL, unicode_pattern
from ..._dom.regexes import pattern
from ..lexicon.phrases import Lexicon
from .dates import DateReader

_LONGEST_CREDIT = 300
_LONGEST_NAME = 120
_LONGEST_JOB = 30
_NAME_WORDS = 5
_MARKS = " :：/／=＝|｜·•–—-,，)）】]"
_NOT_A_NAME = pattern(r"https?:|www\.|\w@\w+\.\w|[{}]|\A[\W\d_]+\Z", re.IGNORECASE)
_ADDRESS_AND_NAME = pattern(r"[^\s@]++@\S++ \((.+)\)")  # as feeds write it
_LIST_MARKS = pattern(r" ?[,;、，；] ?| [/|] |(?<=[a-z]{2})/(?=[A-Z][a-z])")
_BEFORE_JOB = pattern(r"(?:,| [|·•–—-]) ")
# What ends the names: a mark, a number, a sentence's end, or a label of any language.
_END = pattern(r"[|｜／·•(（<【\[\d©]|\s[-–—/@]|(?<=[^\W\d]{5})\.\s|\s[^\sA-Za-z]{1,12}[:：]")
_SUFFIX = pattern(
    r"(?:Jr|Sr|II|III|IV|Inc|Ltd|LLC|Esq|(?:Ph|Psy|Pharm|Ed)\.? ?D|[MB]\.?Sc|(?:[A-Z]\.){1,3}[A-Z]"
    r"|M[DSA]|MBA|MPH|R[DN]N?|D[VD][MS]|C[A-Z]{2,3}®|CP[AT]|CF[AP])\.?"
)
_PARTICLES = "van|von|de[lnrs]?|della|d[aiou]s?|l[ae]|bin|ben|al|el|te[nr]?|zu|af|y"
_HAN_NAMES = pattern(f"[{HAN}]{{2,3}}(?: [{HAN}]{{2,3}})+")
_ONE_WORD_NAME = pattern(f"[{HAN}{HANGUL}]{{2,4}}")

# Up to five capitalised words with particles between, or a name in a script without case.
_CAPITALISED = r"(?:(?:al-|el-|d['’])?\p{Lu}[\w'’.-]*+)"
_CASELESS = r"[\p{Lo}\p{M}ー々\u200c]{1,12}+"
_PERSONAL_NAME = (
    rf"{_CAPITALISED}(?:(?: (?:{_PARTICLES})){{0,2}} {_CAPITALISED}){{0,4}}|{_CASELESS}(?:[ ・·]{_CASELESS}){{0,3}}"
)


def _is_full_name(text: str) -> bool:
    return unicode_pattern(_PERSONAL_NAME).fullmatch(text) is not None and (" " in text or not text[0].isupper())


def _bare(name: str) -> str:
    """Return a name without what follows it after a comma: "Jr.", or a degree."""
    return name.partition(",")[0]


def _opening_name(text: str) -> str:
    """Return the name that a text is, or that it opens with before words in lower case: "Ada Tern for the Gazette"."""
    found = unicode_pattern(_PERSONAL_NAME).match(text)
    rest = text[found.end() :] if found else ""
    if found is None or (rest and not (rest[0] == " " and rest[1:2].islower())):
        return ""
    name = found[0].rstrip(".") if found[0][-4:-1].islower() else found[0]
    half = name[: len(name) // 2]  # it may be there twice, for wide and for narrow screens
    return half if " " in half and name == f"{half} {half}" else name


class PersonReader:
    def __init__(self, words: Lexicon, dates: DateReader) -> None:
        self._words = words
        self._dates = dates
        self._jobs = words.phrases("job")

    def is_name(self, text: str) -> bool:
        is_nobody = text in self._words.phrases("nobody")
        return 0 < len(text) <= _LONGEST_NAME and not (is_nobody or _NOT_A_NAME.search(text))

    def is_prompt(self, text: str) -> bool:
        """Such as "View all posts" or "Twitter", which link to an author too."""
        words = self._words
        return words.opens("prompt", text) or text in words.phrases("network") or any(map(text.__contains__, "?!？！"))

    def declared(self, credit: str) -> list[str]:
        """Return the names in a value that the markup calls an author. It is only ever split into whole names."""
        if feed := _ADDRESS_AND_NAME.fullmatch(credit):
            credit = feed[1]
        may_be_particle = credit.istitle() and credit.count(" ") == 1 and ":" not in credit  # Von Miller, Di Maria
        if not may_be_particle or credit.startswith("By "):
            credit = self._without_label(credit)
        return [
            name for each in credit.split(";") for name in self._whole_names(each.strip(" ,")) if self.is_name(name)
        ]

    def shown(self, text: str) -> list[str]:
        """Return the names with which a line of running text opens."""
        line = " ".join(text[:_LONGEST_CREDIT].split())
        text = self._without_label(line)
        is_labelled = text != line
        labels = self._words.phrases("published", "updated", "source", "editor", "credit").find(text)
        ends = [start for _, start, end in labels if end < len(text)] + [date.start for date in self._dates.find(text)]
        ends += [start for _, start, _ in self._words.phrases("after_name").find(text)]
        if end := _END.search(text):
            ends.append(end.start())
        text = text[: min(ends, default=len(text))].strip(_MARKS)
        is_chinese_list = self._words.language == "zh" and _HAN_NAMES.fullmatch(text)
        names: list[str] = []
        for part in text.split() if is_chinese_list else self._parts(text):
            person = self._without_job(_bare(part))
            name = _opening_name(person)
            may_be_one_word = not names and (is_labelled or name == person)
            if self.is_name(name) and not self.is_prompt(name) and (may_be_one_word or _is_full_name(name)):
                names.append(name)
            # What follows a job is where it is held, unless the list goes on with "and".
            if name != person.rstrip(".") or (not person and names and not any(map(self._is_and, text.split()))):
                break
        return names

    def signed(self, text: str) -> list[str]:
        """Return the name in a line that has no label, but a job after the name: "Ada Tern | Senior Writer"."""
        name, *rest = _BEFORE_JOB.split(text, maxsplit=1)
        if rest and _is_full_name(name) and self._is_job(rest[0][:_LONGEST_JOB]) and not self._is_job(name):
            # Further names have a job after them too, and a firm's has none.
            titled = (
                each for each, job in pairwise(self._parts(rest[0])) if self._is_job(job) and not self._is_job(each)
            )
            return [name, *filter(_is_full_name, titled)]
        pairs = pairwise(text.split())  # "홍길동 기자"
        return [name for name, job in pairs if job in self._jobs and _ONE_WORD_NAME.fullmatch(name)]

    def _without_label(self, text: str) -> str:
        label = self._words.phrases("by").opening(text)
        return text[label[1] :].lstrip(_MARKS) if label and not text[:1].isdigit() else text

    def _whole_names(self, credit: str) -> list[str]:
        parts = self._parts(credit)
        if len(parts) < 2 or not _is_full_name(_bare(parts[0])):
            return [credit]
        parts = [parts[0], *(part for part in parts[1:] if not self._is_job(part))]
        people = [part for part in parts if _is_full_name(_bare(part))]
        has_description = credit.count(" ") - parts[0].count(" ") > _NAME_WORDS and credit.startswith(f"{parts[0]},")
        return people if len(people) > 1 or people == parts or has_description else [credit]

    def _parts(self, credit: str) -> list[str]:
        credit = " ".join([", " if self._is_and(word) else word for word in credit.split()])
        parts: list[str] = []
        for part in filter(None, map(str.strip, _LIST_MARKS.split(credit))):
            if parts and _SUFFIX.fullmatch(part):
                parts[-1] += f", {part}"
            else:
                parts.append(part)
        return parts

    def _is_and(self, word: str) -> bool:
        is_initial = len(word) == 1 and word.isupper()
        return word in self._words.phrases("and") and not is_initial

    def _is_job(self, part: str) -> bool:
        return any(word in self._jobs for word in part.replace("-", " ").replace(",", " ").split())

    def _without_job(self, part: str) -> str:
        """Return the name before or after a job, as in "Ada Tern Staff Writer" and "our reporter Ada Tern"."""
        words = part.split()
        at = next((index for index, word in enumerate(words) if word in self._jobs), None)
        if at is None:
            return part
        before = " ".join(words[: at - (words[at - 1 : at] == ["Staff"])])
        after = " ".join(words[at + 1 :]) if not before or before.islower() else ""
        return next(filter(_is_full_name, (before, after)), "")

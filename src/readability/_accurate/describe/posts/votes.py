"""How a post was voted on, and whether it is the accepted answer."""

from itertools import islice, takewhile

from ...._dom.patterns import pattern
from ...._dom.source import opening_text
from ...._markup.credits import ACCEPTED, VOTES
from ...._markup.zones import Zone
from ...records.frames import Frame
from ...schema.items import tidy
from ...sheet import Record

# "417", "-3", "1,204", "1.2k" or "12 points"
_COUNT = pattern(r"([-−+]?)(\d{1,3}(?:[,. ]\d{3})+|\d{1,7}(?:\.\d(?=k))?)(k?)(?: [^\W\d]{2,12})?")
_NEAR = 3  # boxes


def as_count(value: object) -> int | None:
    if isinstance(value, float):
        return int(value) if abs(value) < 2**53 else None
    found = _COUNT.fullmatch(tidy(value).lower())
    if found is None:
        return None
    sign, digits, thousands = found.groups()
    count = (
        round(float(digits.replace(",", "").replace(" ", "")) * 1000)
        if thousands and digits.count(".") < 2
        else int("".join(filter(str.isdecimal, digits)))
    )
    return -count if sign in ("-", "−") else count


def shown_votes(frame: Frame) -> int | None:
    for line in frame.lines:
        around = [box.element for box in islice(line.block.box.outwards(), 2) if box.count <= _NEAR]
        texts = [opening_text(element) for element in line.elements if VOTES.fit(element)]
        texts += [line.text] if any(map(VOTES.fit, around)) else []
        if not line.block.is_in(Zone.COMMENTS, unlike=frame.post.body):  # those are a remark's votes
            for count in map(as_count, texts):
                if count is not None:
                    return count
    return None


def is_accepted(post: Record) -> bool:
    own = takewhile(lambda box: box is not post.box.parent, post.body.outwards())
    return any(ACCEPTED.fit(box.element) for box in islice(own, 4 * _NEAR))

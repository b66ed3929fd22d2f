"""A manual has no advertisements or teasers amid its text, so all of its container stays but for named furniture."""

from ..decide.extent import Body
from ..decide.gaps import DOUBTFUL, Gap, find_gaps
from ..sheet import Role, common_box


def keep_container(body: Body) -> None:
    """Its last notes are as much part of it as its longest section."""
    kept = body.kept()
    body.box = common_box(body.box, kept[0].box, kept[-1].box)
    sections = {block.box.path for block in kept if block.role is Role.HEADING}
    for gap in find_gaps(body):
        gap.settle(_evidence(gap, body, sections))


def _evidence(gap: Gap, body: Body, sections: set[int]) -> str:
    if gap.is_part_of_the_text():
        return ""
    if gap.is_furniture():
        return "it is marked as furniture"
    is_section = body.blocks[gap.start].box.path in sections
    may_close = body.box.parent is not None or gap.below_bar < DOUBTFUL or gap.is_note or is_section
    return "" if gap.is_inside or (gap.is_in_container and may_close) else "it is not amid the body"

"""Icons, buttons, checkboxes and the links that are tools."""

from .names import Attributes, Stems, Words, names_of

ICON = Words("dashicons fa glyphicon icon iconfont icons symbols")
LIGATURE_FONT = Stems(
    r"material-?(?:icon|symbol)|google-(?:material-icons|symbols)|ligature"
)  # draws a word as an icon
COPY_BUTTON = Words("clipboard copy copybtn")
PERMALINK = Words("anchor anchorjs hash-link header-link headerlink heading-link permalink self-link")
EDIT_LINK = Words("editsection")

TASK_LIST = Words("checklist task tasks to-do-list todo")
CHECKBOX = Words("checkbox square")
SWITCH = Words("accordion collapse spoiler toggle")  # a checkbox that unfolds something
_TICKED = Words("check checked complete completed done on")

CURRENT_PAGE = Stems(r"(?<![a-z])(?<!not.)(?<!non.)(?:current|active|selected)")
NEXT_PAGE = Stems("next")
OTHER_PAGER = Stems("calendar|comment|carousel|slider|rating")


def is_ticked(box: Attributes) -> bool:
    return not _TICKED.all.isdisjoint(names_of(box).words)  # `is-checked` too

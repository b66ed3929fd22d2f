"""Whether a page is its content: or an error, a wall, a shell for scripts, or only the start of a story."""

from ..._dom.page import Page
from ..._dom.trace import Verdict
from ..._extraction import EMPTY, OK, Finding, Status
from ..sheet import Sheet
from .notices import find_notice
from .partial import find_partial
from .shells import find_other_format, find_redirect, find_shell
from .shown import Shown


def find_status(page: Page, sheet: Sheet) -> Finding:
    """Judge a page whose blocks are decided."""
    shown = Shown(page, sheet)
    found = find_other_format(page) or find_notice(shown)
    if found is None or found.status is Status.ERROR:  # a robot check may forward too, and is still a wall
        found = find_redirect(shown) or found
    return found or find_shell(shown) or find_partial(shown) or (OK if shown.kept else EMPTY)


def apply_status(sheet: Sheet, finding: Finding) -> None:
    """Give the blocks the fate that the page's status brings, with its reason."""
    verdict = Verdict(finding.status.value, "{}", (finding.reason,))
    if finding.status is Status.PARTIAL:
        [block for block in sheet.blocks if block.kept][-1].verdict = verdict._replace(keeps=True)
    elif finding not in (OK, EMPTY):
        sheet.drop_all(verdict)

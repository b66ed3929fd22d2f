"""The body of a page that shows none, from its data. Only `may_hide_body` is loaded for an ordinary page."""

from collections import Counter

from ..._dom.page import Page
from ..._extraction import Finding, Status
from ..._markup.zones import Zone
from ..sheet import Box, Sheet, total_size
from ..status.shells import find_mount_point
from ..status.shown import STORY

_NO_BODY = 300  # letters


def may_hide_body(page: Page, sheet: Sheet, finding: Finding) -> bool:
    """Tell whether a page shows so little that its body may be in its scripts. A wall is never looked behind."""
    if page.scope is not None or sheet.offer or finding.status not in (Status.OK, Status.EMPTY, Status.NEEDS_SCRIPTS):
        return False
    is_bare = sheet.headline is None or total_size(block for block in sheet.blocks if not block.is_furniture) < STORY
    if is_bare and not sheet.posts and total_size(block for block in sheet.blocks if block.kept) < _NO_BODY:
        return True
    # Under a headline, teasers and posts are the content, unless the page calls itself an article.
    lacks_story = sheet.headline is None or any(kind.endswith("article") for kind in sheet.declared.types)
    return lacks_story and running_size(sheet) < STORY and find_mount_point(page) is not None


def running_size(sheet: Sheet) -> int:
    """Return the most text that is kept side by side in one box. Teasers and comments have a box each."""
    sizes: Counter[Box | None] = Counter()
    for block in sheet.blocks:
        if block.kept and not block.is_in(Zone.COMMENTS):
            sizes[block.box.parent if block.box.tag == "p" else block.box] += block.size - block.linked
    return max(sizes.values(), default=0)

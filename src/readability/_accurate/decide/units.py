"""A table, a list or a quotation stays or goes whole."""

from ..._dom.trace import Verdict
from ..sheet import settle
from .extent import Body

_KEPT_SHARE = 0.3

_WHOLE = Verdict("whole", "part of a list, table or quotation that is kept", keeps=True)
_NOT_AT_ALL = Verdict("whole", "part of a list, table or quotation of which most is dropped", is_final=False)


def settle_units(body: Body) -> None:
    kept, size = body.kept_sizes(), body.outline.size
    for unit in body.sheet.units:
        if kept.of(unit) >= _KEPT_SHARE * size.of(unit):
            settle([block for block in body.within(unit) if block.is_open], _WHOLE)
        elif 0 < kept.of(unit) * 2 < kept.total:
            settle([block for block in body.within(unit) if block.kept], _NOT_AT_ALL)

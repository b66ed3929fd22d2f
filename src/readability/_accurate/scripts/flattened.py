"""State as Nuxt and SvelteKit write it: one flat list, in which a number stands for the item at that place."""

from typing import Any

DEEPEST = 60  # levels that are read of any value
_LONGEST_SHARED = 200  # a longer string is given once, so that references cannot multiply it


def unflatten(value: Any) -> Any:
    first = value[0] if isinstance(value, list) and len(value) > 1 else None
    is_wrapped = isinstance(first, list) and len(first) == 2 and isinstance(first[0], str) and first[1] == 1
    if not (is_wrapped or (isinstance(first, dict) and next(iter(first.values()), None) == 1)):
        return value
    used: set[int] = set()

    def item(place: Any, depth: int) -> Any:
        if not isinstance(place, float) or not 0 <= place < len(value) or int(place) in used or depth > DEEPEST:
            return None
        found = value[int(place)]
        if isinstance(found, (dict, list)) or len(str(found)) > _LONGEST_SHARED:
            used.add(int(place))
        if isinstance(found, dict):
            return {key: item(inner, depth + 1) for key, inner in found.items()}
        if isinstance(found, list) and len(found) == 2 and isinstance(found[0], str):  # the name of a wrapper
            return item(found[1], depth + 1)
        return [item(inner, depth + 1) for inner in found] if isinstance(found, list) else found

    return item(0.0, 0)

"""What stands in the place of a page's content: a challenge, a paywall, or the empty box that a script would fill."""

from .names import Attributes, Stems

CHALLENGE = Stems("captcha|challenge-?(?:form|running|stage|platform|container)|turnstile", unless="badge")
PAYWALL = Stems(r"pay-?_?wall|reg-?_?wall|pay-?_?gate|subscriber-?_?only|locked", unless="unlocked|blocked|no-?pay")

_MOUNT_IDS = frozenset(
    "___gatsby __next __nuxt app app-root application main q-app react-app react-root root svelte".split()
)
_MOUNT_ATTRIBUTES = frozenset(("data-reactroot", "data-page", "ng-app", "ng-view", "ui-view"))


def is_mount_point(tag: str, element: Attributes) -> bool:
    """Tell whether a framework would put a whole page into this element."""
    is_named = element.get("id", "").lower() in _MOUNT_IDS or tag.endswith(("-root", "-app"))
    return is_named or any(name in _MOUNT_ATTRIBUTES for name, _ in element.items())


def is_for_content(tag: str, element: Attributes) -> bool:
    return tag == "main" or element.get("id", "").lower() in ("content", "main", "main-content")

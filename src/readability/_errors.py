"""The errors that the library raises."""


class ReadabilityError(ValueError):
    """An option or a page that the library cannot work with."""


class LimitError(ReadabilityError):
    """A page past a limit that docs/security.md states, or past `max_elems_to_parse`."""

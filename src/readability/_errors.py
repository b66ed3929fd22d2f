"""The errors that the library raises."""


class ReadabilityError(ValueError):
    """An option or a page that the library cannot work with."""


class LimitError(ReadabilityError):
    """A page that is too large, too deep, or past `max_elems_to_parse`."""

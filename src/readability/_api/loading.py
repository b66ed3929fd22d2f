"""From the caller's source and options to the page that a mode reads."""

from .._dom.page import Page, Source, check_element_count, load
from .._dom.trace import is_debugging
from .._options import Options


def load_page(source: Source, options: Options) -> Page | None:
    page = load(
        source, options.encoding, options.url, options.max_elems_to_parse, boundaries=options.mode == "accurate"
    )
    # Markup was held to the built-in limit before it was parsed.
    if page is not None and (options.max_elems_to_parse or not isinstance(source, (str, bytes))):
        check_element_count(page, options.max_elems_to_parse)
    if page is not None and (options.root or options.exclude or options.include):
        from .._dom.select import narrow

        narrow(page, options.root, options.exclude, options.include)
        if page.unmatched and is_debugging():
            import logging

            for option, css in page.unmatched:
                logging.getLogger("readability").debug("%s=%r matched nothing", option, css)
    return page

"""Small pages with stated scores. Their text is so sure that the bar of an article is near 0.3."""

import scored

TITLE = "Life at the harbour office"
H1 = f"<h1>{TITLE}</h1>"


def text(size, word="Zebra", end="."):
    return (f"{word} walks on the quay and " * (size // 20 + 1))[: size - 1].rstrip().ljust(size - 1, "s") + end


def p(size, score=9, word="Zebra", tag="p", end="."):
    return f"<{tag} data-score={score}>{text(size, word, end)}</{tag.split()[0]}>"


def link(size, word="Zebra"):
    return f"<a href=/z>{text(size, word, 's')}</a>"


def at(score, inner, tag="div"):
    return f"<{tag} data-score={score}>{inner}</{tag.split()[0]}>"


def others(count, size=10, score=-9, tag="p"):
    return "".join(p(size, score, f"Ox{'abcdefghijklmnop'[n]}", tag, "s") for n in range(count))


FIRST, LAST = p(700, word="Ada") + p(700, word="Bob"), p(700, word="Cyd") + p(700, word="Dan")


def story(inner="", *, lead="", end="", top="", before="", after="", head="", h1=H1):
    return (
        f"<title>{TITLE}</title>{head}<body>{before}<article>{top}{h1}{lead}{FIRST}{inner}{LAST}{end}</article>{after}"
    )


def kept(html, page_type="article", word="Zebra"):
    return scored.fate(html, word, page_type)[0]


def rule(html, page_type="article", word="Zebra"):
    return scored.fate(html, word, page_type)[1]

"""Whatever the mix of generators' markup, rewriting it loses no word without a reason."""

import random
import re

import pytest
from generators import source_with
from invariants import check_page

from readability import Readability

TAGS = "div div div p span span a li ul pre code table tr td th figure figcaption blockquote aside label button h3 b sup details summary noscript dl dt".split()
ATTRIBUTES = [
    *(f'class="{name}"' for name in "admonition note warning title tabs tab-pane highlight line linenos lang copy filename".split()),
    *(f'class="{name}"' for name in "math katex sidenote gallery cloned sr-only material-icons checklist block".split()),
    *(f'role="{name}"' for name in "tab tabpanel tablist table row cell note list listitem heading".split()),
    *('id="a"', 'id="b"', 'href="#a"', 'href="#b"', 'for="a"', 'aria-controls="b"', 'data-title="T"'),
    *('style="white-space:pre-wrap"', 'style="display:block"'),
]  # fmt: skip
LEAVES = ["1", "2", "¶", "Note", ":", "[!TIP]", "[x] ", "\\(a\\)", "$$b$$", "\n", " ", "python", "<math><mi>d</mi></math>", "<br>", '<img src="a.png">', '<input type="checkbox">', '<input type="radio" id="a">', '<script type="math/tex">c</script>']  # fmt: skip


def markup(rng, words, depth=0):
    parts = []
    for _ in range(rng.randint(1, 3)):
        roll = rng.random()
        if depth < 4 and roll < 0.6:
            tag = rng.choice(TAGS)
            parts.append(
                f"<{tag} {' '.join(rng.sample(ATTRIBUTES, rng.randint(0, 2)))}>{markup(rng, words, depth + 1)}</{tag}>"
            )
        else:
            parts.append(rng.choice(LEAVES) if roll < 0.8 else f" W{next(words)}x ")
    return "".join(parts)


def check_mix(seed):
    source = source_with(markup(random.Random(seed), iter(range(10_000))), '<script src="mathjax.js"></script>')
    check_page(source, "accurate")
    article = Readability(source, mode="accurate").parse()
    kept = sorted(re.findall(r"W\d+x", article.text_content))
    assert len(kept) == len(set(kept))
    for form in (article.to_text(), article.to_markdown(), article.to_html()):
        assert set(re.findall(r"W\d+x", form)) == set(kept)


@pytest.mark.parametrize("first", range(0, 120, 40), ids="seeds from {}".format)
def test_every_word_that_is_kept_is_written(first):
    for seed in range(first, first + 40):
        check_mix(seed)

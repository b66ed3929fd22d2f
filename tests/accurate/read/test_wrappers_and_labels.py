"""Names that do not make furniture, and blocks that label others."""

import lxml.html
import pytest
import scored
from helpers import prose

H1 = "<h1>Life at the harbour office</h1>"
DATE = "<div data-score=-9>Monday</div>"


def paragraphs(word, count, size):
    return "".join(f"<p>{f'{word} {n}'.ljust(8, 's')} {prose(size - 9)}</p>" for n in range(count))


def page(inner):
    return f"<div>{H1}{paragraphs('Ada', 1, 600)}{inner}{paragraphs('Bob', 1, 600)}</div>"


def boxed(name, count=3, size=100, word="Zebra"):
    return f"<div class={name}>{paragraphs(word, count, size)}</div>"


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        pytest.param(boxed("share"), True, id="three paragraphs"),
        pytest.param(boxed("share", 2), False, id="two paragraphs"),
        pytest.param(boxed("share", size=50), True, id="paragraphs of 50 characters"),
        pytest.param(boxed("share", size=49), False, id="paragraphs of 49 characters"),
        pytest.param(boxed("share") + paragraphs("Ox", 1, 449), True, id="before 449 other characters"),
        pytest.param(boxed("share") + paragraphs("Ox", 1, 451), False, id="before 451 other characters"),
        pytest.param(paragraphs("Ox", 1, 60) + boxed("share"), False, id="after other prose"),
        pytest.param(boxed("share") + boxed("comments", size=300, word="Ox"), True, id="before long comments"),
        pytest.param(boxed("modal"), True, id="a modal right after the headline"),
        pytest.param(DATE + boxed("modal"), False, id="a modal after a date"),
        pytest.param(DATE + boxed("modal", word="Ox") + boxed("share"), True, id="after a modal"),
    ],
)
def test_what_holds_the_story_is_no_furniture(parts, expected):
    html = f"<div>{H1}{parts}<div>{'<p>A line of verse, with no stop at its end' * 60}</div></div>"
    assert scored.fate(html)[0] is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<aside class=note><p>Zebra</aside>", True),
        ("<aside><p>Zebra</aside>", False),
        ("<div class='nav tabs'><p>Zebra.</div>", True),
        ("<div class=nav><p>Zebra.</div>", False),
        ("<form><ul><li>Zebra</ul></form>", True),
        ("<form><p>Zebra</form>", False),
        ("<figure><pre class=author>Zebra</pre></figure>", True),
        ("<pre class=author>Zebra</pre>", False),
        ("<pre>Share this Zebra</pre>", True),
        ("<a name=a><p>Zebra</p></a>", True),
        ("<a href=/a><p>Zebra</p></a>", False),
    ],
)
def test_a_doubtful_block_is_furniture_only_by_its_whole_setting(markup, expected):
    assert scored.fate(page(f"<div data-score=-1>{markup}</div>"))[0] is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<div role=tab>Zebra</div>", True),
        ("<div role=tab>Zebra.</div>", False),
        (f"<div role=tab>{'Zebra' * 8}</div>", True),
        (f"<div role=tab>{'Zebra' * 8}s</div>", False),
        (f"<div role=tab><b>{'Zebra' * 8}</b> <b>Ox</b></div>", True),
        ("<div class=tabs><div><a href=#a>Zebra</a></div></div>", True),
        ("<div class=tabs><div><a href=/a>Zebra</a></div></div>", False),
        ("<div>Zebra</div>", False),
        ("<figure><figcaption>Zebra</figcaption><pre data-score=3>a</pre></figure>", True),
    ],
)
def test_a_label_stays_with_what_it_labels(markup, expected):
    assert scored.fate(page(f"<div data-score=-9>{markup}</div>"))[0] is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p>One <b class=x>two</b><!-- six --></p>", "One two"),
        ("<p>One <b class=cut>two</b></p>", "One"),
        ("<p>One<span aria-hidden=true> two</span></p>", "One"),
        ("<pre>One<button class=accordion>Copy this to the clipboard</button></pre>", "One"),
        ("<!--$?--><template id=a></template><h2>Wait</h2><!--/$--><p>Two</p>", "One Two"),
        ("<!--$?--><template id=a></template><h2>Two</h2>", "One Two"),
        ("<template id=a></template><h2>Two</h2><!--/$-->", "One Two"),
    ],
)
def test_a_tree_that_has_its_comments(markup, expected):
    late = "<div hidden id=b><p>One</p></div><script></script><script>put('b','b');put('a','b')</script>"
    tree = lxml.html.document_fromstring(f"<style></style>{page(markup)}{late}")
    words = " ".join(scored.parse(tree, exclude=".cut").text_content.split())
    assert words.partition(prose(591))[2].partition("Bob 0")[0].strip() == expected

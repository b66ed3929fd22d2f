"""Ideas that several stages share are answered alike in all of them."""

import pytest
from helpers import page, parse

from readability._constructs.pictures import identity_of, is_placeholder


@pytest.mark.parametrize("other", ["mill-scaled.jpg", "mill@2x.png", "mill-800w.webp", "mill-300x200.jpg.webp?v=2"])
def test_the_sizes_of_a_picture_are_one(other):
    assert identity_of("/a/mill.jpg") == identity_of(f"/b/{other}") != identity_of("/a/mill-2.jpg")


@pytest.mark.parametrize(
    ("name", "is_one"),
    [
        ("google-pixel-9.jpg", False),
        ("lazy-susan.jpg", False),
        ("lazy-load.gif", True),
        ("grey.gif", True),
        ("a_placeholder.png", True),
    ],
)
def test_a_placeholder_is_told_by_its_whole_name(name, is_one):
    assert is_placeholder(f"/pictures/{name}") is is_one


@pytest.mark.parametrize(
    ("language", "label"), [("en", "Copy"), ("de", "Kopieren"), ("fr", "Copier"), ("pl", "Kopiuj")]
)
def test_a_code_bars_button_goes_in_the_pages_language(language, label):
    code = (
        f"<div class=code-block><div class=header><span>python</span><span>{label}</span></div><pre>a = 1</pre></div>"
    )
    markdown = parse(page(code).replace("<html", f"<html lang={language}"), mode="accurate").to_markdown()
    assert "```python\na = 1" in markdown and label not in markdown

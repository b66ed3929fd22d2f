"""A page's furniture and dates are known by the words of its language."""

import pytest
import scored

ENGLISH = "The office opens at seven, before the first boats return."
GERMAN = "Der Hafen ist nicht weit und alle Boote liegen dort still."
RUSSIAN = "Контора открывается в семь, когда лодки ещё в море."
JAPANESE = "港の事務所は七時に開きます。それから船がもどります。"
HAN = "港湾事務所七時開所、船舶帰港予定。"


@pytest.mark.parametrize(
    ("language", "text", "line", "is_furniture"),
    [
        ("de", ENGLISH, "Anzeige", True),
        (" DE_at ", ENGLISH, "Anzeige", True),
        ("de", GERMAN, "Advertisement", True),
        ("", ENGLISH, "Anzeige", False),
        ("", GERMAN, "Anzeige", True),
        ("en", GERMAN, "Anzeige", True),
        ("xx", GERMAN, "Anzeige", True),
        ("", GERMAN.replace("nicht", "sehr"), "Anzeige", False),
        ("fr", GERMAN, "Anzeige", False),
        ("", RUSSIAN, "Реклама", True),
        ("de", RUSSIAN, "РЕКЛАМА", True),
        ("ru", ENGLISH, "Реклама", True),
        ("", ENGLISH, "Реклама", False),
        ("", JAPANESE, "関連記事", True),
        ("ja", HAN, "関連記事", True),
        ("", HAN, "相关阅读", True),
        ("en", ENGLISH, "Share (3)", True),
        ("en", ENGLISH, "» Share", True),
        ("en", ENGLISH, "Don’t miss", True),
        ("en", ENGLISH, "Share prices fell", False),
        ("en", ENGLISH, "Share this with a friend", True),
        ("en", ENGLISH, "Share thistles", False),
    ],
)
def test_a_closing_line_of_furniture(language, text, line, is_furniture):
    html = f"<html lang='{language}'><body>{f'<p>{text}</p>' * 4}<p>{line}</p>"
    assert scored.fate(html, line)[0] is not is_furniture


@pytest.mark.parametrize(
    ("language", "date", "expected"),
    [
        ("de", "3. März 2024", "2024-03-03"),
        ("de", "3 October 2024", "2024-10-03"),
        ("fr", "3 déc 2024", "2024-12-03"),
        ("fr", "3 fév 2024", "2024-02-03"),
        ("en-US", "04/03/2024", "2024-04-03"),
        ("en-GB", "04/03/2024", "2024-03-04"),
    ],
)
def test_a_date_in_the_language_of_the_page(language, date, expected):
    html = f"<html lang={language}><h1>Tides</h1><div class=date data-score=-9>{date}</div>{f'<p>{ENGLISH}</p>' * 4}"
    assert scored.parse(html).published_time == expected

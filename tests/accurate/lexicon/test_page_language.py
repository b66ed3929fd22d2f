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


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The wheel of the mill turned for the first time, and that was news from a town which has little.", "en"),
        ("Die Mühle ist nicht mehr still, und das Rad dreht sich auch im Winter.", "de"),
        ("Els veïns del molí diuen que això també és una festa amb més gent.", "ca"),
        ("Млин се поново окреће и то је вест за град, који није знао да ће то бити.", "sr"),
        ("Ο μύλος γυρίζει ξανά μετά από εξήντα χρόνια.", "el"),
        ("水車が六十年ぶりに回り始めた。見物人が集まった。", "ja"),
        ("潮汐磨坊在六十年后重新转动，村民都来观看。", "zh"),
        ("Mlin se okreće i to je vijest za grad, koji nije znao da će to biti.", None),
        ("Isondo lomshini liphinde lajikeleza ngemva kweminyaka engamashumi ayisithupha.", None),
        ("Lantern, wick, brass, copper and glass: twelve pounds, postage included, while stocks last.", None),
    ],
)
def test_a_language_that_is_not_declared_is_given_only_beyond_doubt(text, language):
    assert scored.parse(f"<p>{text}</p>").lang == language
    assert scored.parse(f"<html lang=xx><p>{text}</p>").lang == "xx"

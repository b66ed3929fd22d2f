"""The tables of words, and the choice of a page's language."""

from typing import get_args

import pytest

from readability._accurate import lexicon
from readability._accurate.lexicon import data as tables
from readability._accurate.lexicon.phrases import FURNITURE_PHRASES, Kind

KINDS = {kind for literal in get_args(Kind) for kind in get_args(literal)}


@pytest.mark.parametrize("language", sorted(tables.languages()))
def test_a_table_has_every_kind_of_furniture_and_finds_its_own_phrases(language):
    table = tables.words(language)
    assert {*FURNITURE_PHRASES, "by", "next", "updated"} <= set(table) <= KINDS
    for kind in set(table) - {"and"}:
        assert len(set(table[kind])) == len(table[kind])
        for phrase in table[kind]:
            assert lexicon.of(language).opens(kind, phrase.replace("…", " x")), (kind, phrase)


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [
        ("en", "ADVERTISEMENT", "advert"),
        ("en", "— Advertisement —", "advert"),
        ("en", "Advertisement spending rose", None),
        ("en", "Share this article on the web", "share"),
        ("en", "Share prices fell", None),
        ("en", "Share-based pay", None),
        ("en", "12 Comments", "comments"),
        ("en", "Comments (12)", "comments"),
        ("en", "Comments start with a hash", None),
        ("en", "Copyright 2024 The Gazette", "rights"),
        ("en", "©The Gazette", "rights"),
        ("en", "Copyright law changed", None),
        ("en", "See also", None),
        ("en", "Anzeige", None),
        ("de-at", "Anzeige", "advert"),
        ("de", "Read more: the mill", "related"),
        ("nb", "LES OGSÅ Møllen går igjen", "related"),
        ("el", "ΔΙΑΒΑΣΤΕ ΕΠΙΣΗΣ", "related"),
        ("tr", "İLGİLİ HABERLER", "related"),
        ("zh", "（责任编辑：王明）", "editor"),
        ("zh", "分享到微信", "share"),
        ("zh", "图书馆开门了", None),
        ("xx", "Tags: mills", "tags"),
        ("en", "", None),
    ],
)
def test_which_furniture_opens_a_line(language, text, kind):
    assert lexicon.of(language).furniture(text) == kind


@pytest.mark.parametrize(
    ("declared", "sample", "tag"),
    [
        ("pt_BR", "", "pt-br"),
        ("en-GB", "The mill turns again.", "en-gb"),
        ("", "Młyn znów się kręci, bo nie jest już w ruinie i po latach wraca do pracy.", "pl"),
        ("en-US", "Die Mühle ist nicht mehr still, und das Rad dreht sich auch im Winter.", "de"),
        ("en", "Мельница снова работает, и это важно для города.", "ru"),
        ("", "Млин знову працює, і це важливо також для міста, що був без нього.", "uk"),
        ("de", "潮汐磨坊在六十年后重新转动。", "zh"),
        ("", "水車が六十年ぶりに回り始めた。", "ja"),
        ("ja", "水車復活", "ja"),
        ("kk", "Диірмен қайта жұмыс істей бастады.", "kk"),
        ("ru", "pip install mill", "ru"),
    ],
)
def test_the_language_is_the_declared_one_unless_the_text_belies_it(declared, sample, tag):
    assert lexicon.for_page(declared, sample).tag == tag

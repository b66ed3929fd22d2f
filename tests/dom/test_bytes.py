"""Bytes as people really have them: in any encoding, or not text at all."""

import gzip
import io
import random
import zipfile

import pytest
import webencodings
from helpers import BODY, MODES, page, parse, prose
from w3lib.encoding import to_unicode

from readability import Readability, ReadabilityError, is_probably_readerable
from readability._dom.parse import binary_kind

both_modes = pytest.mark.parametrize("mode", MODES)


def zipped(*names):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name in names:
            files.writestr(name, page())
    return archive.getvalue()


NOT_TEXT = {
    "PDF data": b"%PDF-1.4\n1 0 obj\n<< /Length 9 >>\nstream\nBT (" + prose(900).encode() + b") Tj ET\nendstream",
    "PNG data": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + prose(900).encode(),
    "ZIP data": zipped("index.html"),
    "DOCX data": zipped("[Content_Types].xml", "_rels/.rels", "word/document.xml"),
    "GZ data": gzip.compress(page().encode()),
    "binary data": random.Random(0).randbytes(3000),
}


@both_modes
@pytest.mark.parametrize("encoding", [None, "utf-8"])
@pytest.mark.parametrize("kind", NOT_TEXT)
def test_bytes_that_are_not_text_have_no_article(kind, encoding, mode):
    data = NOT_TEXT[kind]
    assert binary_kind(data, encoding) == kind
    assert parse(data, mode=mode, encoding=encoding) is None
    assert Readability(data, mode=mode, encoding=encoding).explain().decisions == ()
    assert not is_probably_readerable(data, mode=mode, encoding=encoding)


@pytest.mark.parametrize(
    ("opening", "codec", "label"),
    [
        ("<p>\x01\x02\x03\x04\x05\x0b</p>", "utf-8", None),
        ("Warning:\x08\x08 headers already sent\0", "utf-8", None),
        ("BMW opens a works", "utf-8", None),
        ("Příliš Привет مرحبا สวัสดี", "utf-16", None),
        ("Příliš Привет مرحبا สวัสดี", "utf-16-le", "utf-16"),
        ("Příliš Привет مرحبا สวัสดี", "utf-16-be", "utf-16be"),
        ("", "utf-16-be", None),
        ("駅舎の図書室", "iso2022_jp", "iso-2022-jp"),
    ],
    ids=ascii,
)
def test_odd_text_is_still_text(opening, codec, label):
    assert parse((opening + BODY).encode(codec), encoding=label) == parse(opening + BODY) is not None


@both_modes
def test_the_host_helps_to_guess_an_undeclared_encoding(mode):
    data = page("<p>Děkujeme</p>").encode("cp1250")
    assert "Děkujeme" in parse(data, mode=mode, url="https://noviny.example.cz/a").text_content


@pytest.mark.parametrize(("label", "name"), webencodings.LABELS.items())
def test_every_label_of_the_encoding_standard_takes_effect(label, name):
    contrary = "koi8-r" if name == "utf-8" else "utf-8"
    data = f'<meta charset="{contrary}"><p>{prose(200)} Příliš 駅舎</p>'.encode()
    expected = parse(to_unicode(data, name))
    assert parse(data, encoding=label) == parse(data, encoding=f" {label.upper()}\n") == expected != parse(data)


@pytest.mark.parametrize("label", ["", "utf-9", "utf-8; x", "\ud800"], ids=ascii)
def test_an_unknown_label_is_refused(label):
    with pytest.raises(ReadabilityError, match="unknown encoding"):
        Readability(b"<p>a", encoding=label)

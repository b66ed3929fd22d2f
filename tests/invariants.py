"""What must hold for any page at all. The property tests and the fuzzer both check it."""

import json
import pickle
from collections import Counter

from lxml import etree

from readability import Readability, is_probably_readerable


def check_page(source, mode):
    sources = [source]
    if isinstance(source, str):
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        root = etree.fromstring(source.encode(errors="replace") or b" ", parser)
        sources += [] if root is None else [root]
    for each in sources:
        reader = Readability(each, mode=mode, url="https://example.com/a")
        check_explanation(reader, each)
        check_renderings(reader.parse())
        is_probably_readerable(each, mode=mode)


def check_renderings(article):
    if article is not None:
        for text in (article.to_text(), article.to_markdown(front_matter=True), article.to_html()):
            text.encode()
        json.dumps(article.to_dict(full=True), allow_nan=False)


def check_explanation(reader, source):
    is_tree = not isinstance(source, (str, bytes))
    before = is_tree and etree.tostring(source.getroottree(), encoding="utf-8")
    article, explanation = reader.parse(), reader.explain()
    assert explanation.article == article
    assert pickle.loads(pickle.dumps(explanation)) == explanation
    explanation.to_html().encode()
    _check_decisions(explanation)
    if is_tree:
        assert etree.tostring(source.getroottree(), encoding="utf-8") == before
        for decision in explanation.decisions[:20]:
            assert source.xpath(decision.path) == [decision.element]


def _check_decisions(explanation):
    """The kept blocks are the article's text, no more and no less."""

    def letters(text):
        return Counter("".join(text.replace("\ufeff", " ").split()))

    kept = letters("".join(decision.text for decision in explanation.decisions if decision.kept))
    assert kept == letters(explanation.article.text_content if explanation.article else "")
    assert all(decision.rule and decision.detail and decision.text for decision in explanation.decisions)

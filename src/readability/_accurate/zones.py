"""Regions of a page that its markup names. A block lies in every zone of the elements around it."""

from .._dom.tags import names

(
    ARTICLE,
    MAIN,
    ASIDE,
    HEADER,
    FOOTER,
    FORM,
    LIST,
    TABLE,
    QUOTE,
    FIGURE,
    LINK,
    HIDDEN,
    FOLDED,
    DIALOG,
    COMMENTS,
    PROMOTION,
    CALLOUT,
    NOTES,
    CAPTION,
    MENU,
    CREDITS,
    TABS,
) = (1 << bit for bit in range(22))

_NAMES = (
    "article main aside header footer form list table quote figure link hidden folded dialog comments "
    "promotion callout notes caption menu credits tabs"
).split()
NAMED = {name: 1 << bit for bit, name in enumerate(_NAMES)}

BY_TAG = {
    "a": LINK,
    "article": ARTICLE,
    "aside": ASIDE,
    "blockquote": QUOTE,
    "details": FOLDED,
    "dialog": DIALOG,
    "dl": LIST,
    "figcaption": CAPTION,
    "figure": FIGURE,
    "footer": FOOTER,
    "form": FORM,
    "header": HEADER,
    "li": LIST,
    "main": MAIN,
    "nav": MENU,
    "table": TABLE,
}
BY_ROLE = {
    "alertdialog": DIALOG,
    "article": ARTICLE,
    "banner": HEADER,
    "complementary": ASIDE,
    "contentinfo": FOOTER,
    "dialog": DIALOG,
    "doc-endnotes": NOTES,
    "doc-footnote": NOTES,
    "doc-notice": CALLOUT,
    "doc-tip": CALLOUT,
    "main": MAIN,
    **dict.fromkeys(("menu", "menubar", "navigation", "search", "toolbar"), MENU),
    "note": CALLOUT,
    "tab": TABS,
    "table": TABLE,
    "tablist": TABS,
}
_WORDS = {
    DIALOG: "cookie cookies cookiebanner cookiebar cookieconsent cookienotice consent gdpr modal popup",
    COMMENTS: "comment comments commentlist disqus replies responses kommentare",
    PROMOTION: "ad ads advert advertisement advertising promo promotion newsletter subscribe subscription signup cta "
    "sponsor sponsored related recommended recommendations share sharing sharedaddy donate upsell outbrain taboola",
    CALLOUT: "callout admonition warning caution danger tip hint important note infobox factbox",
    NOTES: "footnote footnotes endnotes",
    CAPTION: "caption captions figcaption credit bildunterschrift bildtext didascalia legende legenda leyenda",
    MENU: "nav navigation navbar menu breadcrumb breadcrumbs pagination pager toc",
    FOOTER: "footer",
    FOLDED: "faq faqs accordion",
    TABS: "tab tabs tabbed tablist",
    CREDITS: "author byline avatar bio",
}
BY_WORD = {word: zone for zone, words in _WORDS.items() for word in names(words)}
NAMING_WORDS = frozenset(BY_WORD)
FURNITURE = DIALOG | HIDDEN | COMMENTS | PROMOTION | MENU | CREDITS | FOOTER | ASIDE | FORM

"""Makes copies of labelled pages that show what the sets have little of: bare sites, and stories among neighbours."""

from copy import deepcopy
from html import escape

import lxml.html
from lxml import etree

from readability._accurate.read.parts import is_linked_title, is_prose, is_teaser
from readability._accurate.score.records import outermost
from readability._accurate.sheet import Sums
from readability._markup.zones import Zone

NEW_TAGS = ("article", "aside", "footer", "header", "main", "nav", "section")
NAMES = ("class", "id", "itemprop", "itemtype", "role", "typeof")
FURNITURE_LEFT = 0.15
LONGEST_GRAFT = 60_000  # characters of markup
# How old sites lay out a list of links: around all of them, and around each.
LINK_LISTS = [
    ("<table>{}</table>", "<tr><td>{link}<br><small>{line}</small></td></tr>"),
    ("<table>{}</table>", "<tr><td>{line}</td><td>{link}</td></tr>"),
    ("<div>{}</div>", "{link} {line}<br><br>"),
    ("<div>{}</div>", "<div><b>{link}</b><br>{text}</div>"),
    ("<ul>{}</ul>", "<li>{link}</li>"),
    ("<dl>{}</dl>", "<dt>{link}</dt><dd>{text}</dd>"),
]


def _wanted(sheet, targets):
    return Sums([target > 0.5 or block is sheet.headline for block, target in zip(sheet.blocks, targets, strict=True)])


def _strip_names(top, spared=()):
    for element in top.iter(etree.Element):
        for name in () if element in spared else NAMES:
            element.attrib.pop(name, None)


def make_bare(page, sheet, targets, chance):
    """Edit the page's tree: no structured data, few names or none, and perhaps old tags and little furniture."""
    wanted = _wanted(sheet, targets)
    is_small, is_old = chance.random() < 0.6, chance.random() < 0.5
    comments = {box.element for box in sheet.boxes if box.own_zones & Zone.COMMENTS}
    for box in sheet.boxes if is_small else ():
        is_furniture = box.parent is not None and wanted.of(box.parent) and not wanted.of(box)
        if is_furniture and box.element not in comments and chance.random() > FURNITURE_LEFT:
            box.element.tag = "script"
    for root in page.roots:
        etree.strip_elements(root, "link", "meta", "script", with_tail=False)
        _strip_names(root, comments)
        for element in root.iter(*NEW_TAGS) if is_old else ():
            element.tag = "div"
        if is_old and chance.random() < 0.5:
            _make_ancient(root)


def _make_ancient(root):
    """Headings are bold text, and two breaks end a paragraph."""
    for heading in list(root.iter("h1", "h2", "h3")):
        heading.tag = "div"
    for paragraph in list(root.iter("p")):
        paragraph.tag = "old-paragraph"
        paragraph.extend([paragraph.makeelement("br"), paragraph.makeelement("br")])
    etree.strip_tags(root, "old-paragraph")


def neighbours_in(example):
    """Return a page's rows of teasers and its comments as markup, and the titles and texts of its teasers."""
    sheet, wanted = example.outline.sheet, _wanted(example.outline.sheet, example.targets)
    is_listing = example.page_type == "listing"  # its entries would be teasers anywhere else
    rows = [row for row in example.outline.rows if len(row) > 3 and all(is_teaser(box, sheet) for box in row)]
    rows = [row for row in rows if is_listing or not wanted.of(row[0].parent)]
    named = outermost([box for box in sheet.boxes if box.own_zones & Zone.COMMENTS and not wanted.of(box)])
    comments = [box for box in named if sum(map(is_prose, sheet.blocks[box.start : box.end])) > 2]
    boxes = {"teasers": [row[0].parent for row in rows], "comments": comments}
    found = {
        kind: [_markup(box.element) for box in each if box not in sheet.wrappers or is_listing]
        for kind, each in boxes.items()
    }
    found = {
        kind: [html for html in each if len(html) < LONGEST_GRAFT and "<h1" not in html][:2]
        for kind, each in found.items()
    }
    teasers = (sheet.blocks[box.start : box.end] for row in rows for box in row)
    found["links"] = [
        (next(filter(is_linked_title, blocks)).text, max(blocks, key=lambda block: block.size - block.linked).text)
        for blocks in teasers
    ]
    said = (sheet.blocks[box.start : box.end] for box in comments)
    found["remarks"] = [block.text for blocks in said for block in blocks[:40] if is_prose(block)]
    return found


def _markup(element):
    copy = deepcopy(element)
    copy.tag = "div" if copy.tag in ("body", "html", "main", "tbody", "td", "tr") else copy.tag
    etree.strip_elements(copy, "script", "style", "svg", with_tail=False)
    return etree.tostring(copy, method="html", encoding=str, with_tail=False)


def link_list(links, chance, forms=LINK_LISTS):
    around, each = chance.choice(forms)
    items = (
        each.format(
            link=f'<a href="/{n}">{escape(title)}</a>', text=escape(text), line=f"{chance.randrange(24)}:{n:02}"
        )
        for n, (title, text) in enumerate(chance.sample(links, min(len(links), chance.randrange(10, 70))))
    )
    return around.format("".join(items))


def shorten(sheet, targets, chance):
    """Cut a story after a few paragraphs, and return the blocks of it that are left."""
    story = [block for block, target in zip(sheet.blocks, targets, strict=True) if target > 0.5]
    prose = [block for block in story if is_prose(block)]
    last = prose[: chance.randrange(2, 7)][-1].index if prose else len(sheet.blocks)
    cut = {block for block in story if block.index > last and block.box.count == 1}
    for block in cut:
        block.box.element.tag = "script"
    return [block for block in story if block not in cut]


def unsign(page, sheet):
    """Take away what says that a page is a story."""
    for box in sheet.boxes:
        if box.own_zones & Zone.CREDITS and box.count < 5:
            box.element.tag = "script"
    for root in page.roots:
        etree.strip_elements(root, "meta", "script", "time", with_tail=False)
        for article in list(root.iter("article")):
            article.tag = "div"


def graft(sheet, targets, pool, kinds, chance):
    """Put neighbours from other sites after the content: just after it, further out, or at the end of the page."""
    wanted = _wanted(sheet, targets)
    holders = [
        box
        for box in sheet.boxes[1:]
        if wanted.of(box) >= 0.9 * wanted.total and box.tag not in ("html", "tbody", "tr")
    ]
    for kind in kinds:
        parts = (
            [link_list(pool[kind], chance)]
            if kind == "links"
            else chance.sample(pool[kind], chance.choice((1, 1, 2, 3)))
        )
        box = lxml.html.fragment_fromstring("".join(parts), create_parent="div")
        if kind != "comments" and chance.random() < 0.5:
            _strip_names(box)
        if holders:
            chance.choice([holders[0], *holders[:-1], holders[max(len(holders) - 2, 0)]]).element.append(box)

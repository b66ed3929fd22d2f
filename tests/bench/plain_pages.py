"""Sets the text of labelled pages in plain markup. The sets have few small sites, on which only the shape tells the type."""

from html import escape
from itertools import groupby

from copies import link_list

from readability._accurate.read.parts import is_prose
from readability._accurate.sheet import Role

FRAMES = [
    "<header><nav>{menu}</nav></header><main><article>{story}</article>{after}</main><footer>{foot}</footer>",
    "<nav>{menu}</nav><article>{story}</article>{after}<footer>{foot}</footer>",
    "<nav>{menu}</nav><main>{story}{after}</main><footer>{foot}</footer>",
    "<div>{menu}</div><div>{story}</div>{after}<div>{foot}</div>",
    "<div id=top>{menu}</div><div id=content><div class=text>{story}</div>{after}</div><div id=bottom>{foot}</div>",
    "<table><tr><td>{menu}</td></tr><tr><td>{story}{after}</td></tr><tr><td>{foot}</td></tr></table>",
    "<table><tr><td>{menu}</td><td>{story}</td></tr></table>{after}<p>{foot}</p>",
    "<div class=nav>{menu}</div><div class=wrap><article class=post>{story}</article>{after}</div><div>{foot}</div>",
    "<div class=menu>{menu}</div><div class=post>{story}</div>{after}<div class=footer>{foot}</div>",
    "<article>{story}</article>{after}",
    "{story}{after}",
]
POSTS = [
    "<div class={kind}><b>{name}</b> <span>{time}</span><p>{text}</p></div>",
    "<div class={kind}><div class=meta><a href=/u>{name}</a> <time>{time}</time></div><div>{text}</div></div>",
    "<div><h4>{name}</h4><small>{time}</small><p>{text}</p><a href=#r>Reply</a></div>",
    "<li class={kind}><div class=author>{name}</div><time>{time}</time><div class=body><p>{text}</p></div></li>",
    "<div class={kind}><p>{name}</p><p>{text}</p></div>",
    "<li><b>{name}</b><p>{text}</p></li>",
]
COMMENTS = [
    "<div id=comments>{}</div>",
    "<div class=comment-list><ul>{}</ul></div>",
    "<section class=comments><h2>Comments</h2>{}</section>",
    "<div><h3>{count} comments</h3>{}</div>",
    "<section><h2>Comments ({count})</h2>{}</section>",
]
CARDS = [
    "<div class=card><h3>{link}</h3><p>{text}</p></div>",
    "<article><h2>{link}</h2><p>{text}</p></article>",
    "<li>{link}<p>{text}</p></li>",
    "<div><img src=/a.jpg><h3>{link}</h3><p>{text}</p><small>{line}</small></div>",
]
FACTS = [("<ul>{}</ul>", "<li>{}</li>"), ("<div>{}</div>", "<div>{}</div>"), ("{}", "<p>{}</p>")]
_TAGS = {Role.HEADING: "h2", Role.CODE: "pre", Role.ITEM: "li", Role.LINKS: "li", Role.ROW: "tr"}


def _tag(block):
    return _TAGS.get(block.role, "p" if is_prose(block) or block.box.tag == "p" else "div")


def _line(block, tag):
    if tag == "tr":
        return "".join(f"<td>{escape(' '.join(cell.itertext()))}" for cell in block.items if isinstance(cell.tag, str))
    return ("<a href=/x>{}</a>" if block.is_links else "{}").format(escape(block.text))


def _markup(blocks):
    parts = []
    for tag, run in groupby(blocks, _tag):
        lines = "".join(f"<{tag}>{_line(block, tag)}</{tag}>" for block in run)
        parts.append({"li": "<ul>{}</ul>", "tr": "<table>{}</table>"}.get(tag, "{}").format(lines))
    return "".join(parts)


def _posts(texts, kind, chance):
    form = chance.choice(POSTS)
    times = (f"{chance.randrange(1, 28)}.05.2021{chance.choice(('', ' 14:05'))}" for _ in texts)
    names = (f"{chance.choice(text.split())[:9]}{chance.randrange(99)}" for text in texts)
    return "".join(
        form.format(kind=kind, name=escape(name), time=time, text=escape(text))
        for name, time, text in zip(names, times, texts, strict=True)
    )


def _cards(links, chance):
    return link_list(chance.sample(links, chance.randrange(4, 25)), chance, [("<div>{}</div>", each) for each in CARDS])


def _neighbours(pool, chance):
    remarks = chance.sample(pool["remarks"], chance.choice((1, 2, 3, 4, 6, 15)))
    comments = chance.choice(COMMENTS).format(
        _posts(remarks, chance.choice(("comment", "c")), chance), count=len(remarks)
    )
    return chance.choice(("", "", comments, comments, _cards(pool["links"], chance), link_list(pool["links"], chance)))


def plain_page(example, pool, chance):
    """Return a small page of the example's type, and its label; or None if it has too little of what that takes."""
    sheet, label, kind, after = example.outline.sheet, example.label, example.page_type, ""
    wanted = [block for block, target in zip(sheet.blocks, example.targets, strict=True) if target > 0.5]
    wanted = [block for block in wanted if block is not sheet.headline]
    prose = [block for block in wanted if is_prose(block)]
    blocks = [block for block in wanted if prose and block.index <= prose[: chance.randrange(2, 12)][-1].index][:40]
    if chance.random() < 0.25:  # a mere note
        blocks = sorted(prose, key=lambda block: block.size)[:3]
    story, text = _markup(blocks), " ".join(block.text for block in blocks)
    if kind == "detail":
        around, each = chance.choice(FACTS)
        facts = around.format("".join(each.format(escape(fact)) for fact in label["facts"]))
        body = _markup([block for block in sheet.blocks if is_prose(block) and block.size > 200][:4])
        pleas = [f"<div><a href=/x>{escape(plea)}</a></div>" for plea in label["without"][:2] if len(plea) < 50]
        story = "".join(chance.choice(([facts, body, *pleas], [*pleas, facts, body], [body, facts, *pleas])))
    elif len(prose) < 2 or (kind == "documentation" and "<pre>" not in story):
        return None
    elif kind == "forum":
        texts = [block.text for block in prose[: chance.randrange(3, 12)]]
        story, text = _posts(texts, chance.choice(("post", "message", "reply")), chance), " ".join(texts)
    elif kind == "listing":
        story = _markup(prose[: chance.randrange(2)]) + _cards(pool["links"], chance)
        text = " ".join(part.partition(">")[2] for part in story.split("<"))
    elif kind == "article":
        after = _neighbours(pool, chance)
        story = (
            chance.choice(("", "", "<p>By Ann Lee</p>", "<p class=byline>Ann Lee, <time>14.05.2021</time></p>")) + story
        )
    elif kind != "documentation":
        return None
    short = [block.text for block in sheet.blocks if block.is_links and block.size < 20] + [
        "Home",
        "Contact",
        "Privacy",
    ]
    menu, foot = (" ".join(f"<a href=/m>{escape(each)}</a>" for each in chance.sample(short, 3)) for _ in range(2))
    headline = f"<h1>{escape(sheet.title)}</h1>" * (chance.random() < 0.9)
    frames = [
        frame for frame in FRAMES if kind not in ("forum", "listing") or not ("<article" in frame or "=post" in frame)
    ]
    body = chance.choice(frames).format(menu=menu, story=headline + story, after=after, foot=foot)
    found = {} if kind == "detail" else {"text": text, "summary": ""}
    return f"<title>{escape(sheet.title)}</title><body>{body}", label | found | {"url": ""}

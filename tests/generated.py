"""Seeded pages that are well formed, and that reach every rule of the default mode."""

import json
import random

WORDS = (
    "harbour tide ledger winter gull rope anchor market lantern ferry quay salt net chart bell dune reed heron "
    "café naïve 駅舎 😀 a&amp;b x&lt;y\xa0z"
).split(" ")
NAMES = (
    "article content main post entry text sidebar comment footer header menu promo share social related widget "
    "byline author hid meta media extra column lazy page plain box caption Sidebar share_box éshare"
).split()
ATTRIBUTES = [
    "hidden",
    'aria-hidden="true"',
    'style="display:none"',
    'style="color:red; visibility: hidden"',
    'style="display:none;display:block"',
    'role="navigation"',
    'role="dialog" aria-modal="true"',
    'rel="author"',
    'itemprop="author"',
    'itemprop="name"',
    'dir="rtl"',
    'align="left" width="3"',
]
LINKS = [
    "/a",
    "b/c?d=1",
    "#top",
    "#",
    "",
    "javascript:go()",
    "https://Other.example",
    "../x y",
    "mailto:a@b.c",
    "//h/é",
]
IMAGES = [
    '<img src="a.png" alt="x">',
    '<img data-src="/lazy.jpg" class="lazy">',
    '<img alt="none">',
    '<img src="" data-x="b.webp 2x">',
    '<img src="data:image/gif;base64,R0lG" data-real="c.jpg">',
    '<img srcset="a.jpg 1x, b,c.jpg 200w,d.png 9h">',
    '<img src="low.png"><noscript><img src="high.png"></noscript>',
    '<picture><source srcset="s.webp"><img src="s.jpg"></picture>',
]
EMBEDS = [
    '<iframe src="https://www.youtube.com/embed/1"></iframe>',
    '<iframe src="https://videos.example/1"></iframe>',
    '<object data="x.swf"></object>',
    '<video src="v.mp4" poster="p.png"></video>',
    "<input>",
    "<button>Go on</button>",
    '<figure data-image="f.jpg"></figure>',
    '<svg viewBox="0 0 1 1" class="sidebar" style="fill:red"><path d="M0"></path></svg>',
    "<template><p>Inert, always.</p></template>",
    "<script>var a = 1</script>",
    "<!-- remark -->",
    "<hr>",
    "<div>Advertisement</div>",
]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def some(self, make, most):
        return "".join(make() + self.random.choice(["", "", " ", "\n  "]) for _ in range(self.random.randint(0, most)))

    def words(self, most):
        pick = self.random.choice
        count = self.random.randint(1, most)
        return " ".join(pick(WORDS) + pick(["", "", "", "", ",", ".", "，"]) for _ in range(count))

    def attributes(self):
        pick, roll = self.random.choice, self.random.random
        return (
            (f' class="{pick(NAMES)} {pick(NAMES)}"' if roll() < 0.1 else f' class="{pick(NAMES)}"' * (roll() < 0.25))
            + f' id="{pick(NAMES)}"' * (roll() < 0.08)
            + f" {pick(ATTRIBUTES)}" * (roll() < 0.08)
        )

    def element(self, tag, inner):
        return f"<{tag}{self.attributes()}>{inner}</{tag}>"

    def inline(self):
        pick, roll = self.random.choice, self.random.random()
        if roll < 0.55:
            return self.words(pick([3, 12, 40]))
        if roll < 0.7:
            return f'<a href="{pick(LINKS)}">{self.words(6)}</a>'
        if roll < 0.85:
            return self.element(pick(["span", "b", "em", "u", "code", "font", "del"]), self.words(5))
        return pick([*IMAGES, "<br>", "<br>", "<br><br>", "<br> <br>\n<br>", "<wbr>"])

    def table(self, depth):
        columns, pick = self.random.choice([1, 1, 2, 5]), self.random.choice
        rows = [
            "".join(self.element(pick(["td"] * 9 + ["th"]), self.flow(depth + 2, 2)) for _ in range(columns))
            for _ in range(pick([1, 1, 3]))
        ]
        return self.element("table", "".join(f"<tr>{row}</tr>" for row in rows))

    def block(self, depth):
        pick, roll = self.random.choice, self.random.random()
        if roll < 0.35 or depth > 4:
            return self.element(pick(["p"] * 8 + ["h1", "h2", "h3", "pre"]), self.some(self.inline, 4))
        if roll < 0.75:
            tag = pick(["div"] * 9 + ["section", "article", "aside", "header", "footer", "blockquote", "figure"])
            return self.element(tag, self.flow(depth + 1, 5))
        if roll < 0.82:
            return self.element(pick(["ul", "ol"]), self.some(lambda: self.element("li", self.flow(depth + 2, 2)), 4))
        return self.table(depth) if roll < 0.88 else pick(EMBEDS)

    def flow(self, depth, most):
        return self.some(lambda: self.block(depth) if self.random.random() < 0.75 else self.inline(), most)

    def head(self, headline):
        pick = self.random.choice
        title = pick(["{}", "{} | Site", "Site - {}", "News: {}", "A / B / {}", "Hi", "{}: more » x"]).format(headline)
        keys = ["og:title", "dc.creator", "author", "article:author", "twitter:description", "og:site_name"]
        keys += ["article:published_time", "parsely-pub-date", "DC:Title", "description"]
        metas = self.some(lambda: f'<meta {pick(["name", "property"])}="{pick(keys)}" content="{self.words(4)}">', 3)
        data = {
            "@context": pick(["https://schema.org", {"@vocab": "http://schema.org/"}, "other"]),
            "@type": pick(["NewsArticle", "Recipe", ["Article"], "BlogPosting"]),
            pick(["name", "headline"]): self.words(5),
            "headline": headline,
            "author": pick([{"name": " A &amp; B "}, [{"name": "C"}, {"name": "D"}], "E", []]),
            "datePublished": "2020-01-02",
        }
        data = pick([data, [data], {"@context": "https://schema.org", "@graph": [{}, data]}])
        script = f'<script type="application/ld+json">{json.dumps(data)}</script>' * (self.random.random() < 0.3)
        return f"<title>{title}</title>{metas}{script}" + '<base href="/base/">' * (self.random.random() < 0.1)

    def page(self):
        headline = self.words(8)
        root, body = (self.attributes() if self.random.random() < 0.15 else "" for _ in range(2))
        content = f"{self.flow(1, 3)}<h1>{headline}</h1>{self.flow(0, 8)}"
        return f'<!DOCTYPE html><html lang="en"{root}><head>{self.head(headline)}</head><body{body}>{content}</body></html>'


def generated_page(seed):
    return Generator(seed).page()

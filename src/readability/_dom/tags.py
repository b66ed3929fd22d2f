"""Sets of tag names from the HTML standard."""


def names(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
VOID = names("area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr")
SWALLOWING = names("bgsound embed keygen source track wbr")  # void, but libxml2 puts what follows inside them
RAW_TEXT = names("iframe noembed noframes plaintext script style xmp")
SCRIPT_AND_STYLE = names("script style")
HEAD_CONTENT = names("base basefont bgsound link meta noframes noscript script style template title")
FORMATTING = names("a b big code em font i nobr s small strike strong tt u")
TABLE_SECTIONS = names("tbody tfoot thead")
EMBEDS = ("object", "embed", "iframe")
CELLS = names("td th")
TABLE_PARTS = TABLE_SECTIONS | CELLS | names("caption col colgroup tr")
CLOSES_P = HEADINGS | names(
    "address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form "
    "header hgroup hr li listing main menu nav ol p plaintext pre search section summary table ul xmp"
)
# What a browser lays out on lines of its own.
BLOCKS = CLOSES_P | TABLE_PARTS | names("body html legend optgroup option")
# Elements whose text a reader never sees.
UNSEEN = names("datalist iframe noembed noframes script style template title")

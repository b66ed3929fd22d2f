"""Coverage-guided fuzzing of both modes, every output form, and the srcset and style parsers.

usage: fuzz.py SCRATCH_FOLDER -max_total_time=900 [libFuzzer's other flags]; needs atheris.
"""

import sys
from pathlib import Path

import atheris

sys.path.append(str(Path(__file__).parent.parent))
with atheris.instrument_imports(include=["readability"]):
    from generated import generated_page
    from invariants import check_page

    import readability._accurate.extract
    import readability._accurate.readerable
    import readability._render.markdown
    import readability._render.safe_html  # noqa: F401
    from readability._dom.urls import Resolver
    from readability._dom.visibility import style_value


def check(data):
    text = data[1:].decode(errors="replace")
    target = data[0] % 8 if data else 0
    if target == 0:
        style_value(text, "display")
    elif target == 1:
        Resolver("https://example.com/", True).resolve_srcset(text)
    else:
        check_page(text if target < 6 else data[1:], "accurate" if target % 2 else "mozilla")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    fixtures = [path.read_bytes() for path in (Path(__file__).parents[2] / "fixtures").rglob("*.html")]
    pages = [page for page in fixtures + [generated_page(seed).encode() for seed in range(100)] if len(page) < 4000]
    seeds = [bytes([target]) + page for page in pages for target in (2, 3)]
    seeds += [b"\0a:url(b;c);display:/**/none!important;d:'e;'", b"\1a.jpg 1x, b,c.png 20w,d 3h"]
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()

"""The recipes for LangChain, LlamaIndex and datatrove, against the real packages. None needs a model."""

import io
import json
from importlib.util import find_spec

import pytest
from helpers import NEWS, URL, define, page, prose, recipe, require

import readability

TITLE = "Tide mill turns again after sixty years"
ANCHORED = NEWS.replace("Flour by the moon", "<a id=flour></a>Flour by the moon")
PLACE = ("Flour by the moon", "flour")

pytestmark = pytest.mark.filterwarnings("ignore")  # the frameworks' own


def test_langchain(tmp_path):
    require(find_spec("langchain_core"), "the frameworks extra")
    loader = define(recipe("ReadabilityLoader"))["ReadabilityLoader"]
    (tmp_path / "a.html").write_text(ANCHORED, "utf-8")
    first, *_, last = loader(tmp_path / "a.html", URL).load()
    assert (first.metadata["source"], first.metadata["authors"]) == (URL, "Gazette newsroom")
    assert [(each.metadata["section"], each.metadata["anchor"]) for each in (first, last)] == [("", ""), PLACE]
    (tmp_path / "a.html").write_text("<h1>404 Not Found</h1>")
    assert loader(tmp_path / "a.html").load() == []


def test_llamaindex(tmp_path):
    require(find_spec("llama_index"), "the frameworks extra")
    from llama_index.core import SimpleDirectoryReader
    from llama_index.core.node_parser import TokenTextSplitter
    from llama_index.core.vector_stores.utils import node_to_metadata_dict

    reader = define(recipe("ReadabilityReader"))["ReadabilityReader"]()
    (tmp_path / "a.html").write_text(ANCHORED, "utf-8")
    (tmp_path / "b.html").write_text(f"<title>One paragraph</title><p>{prose(9000)}")
    documents = SimpleDirectoryReader(tmp_path, file_extractor={".html": reader}, raise_on_error=True).load_data()
    nodes = TokenTextSplitter(chunk_size=200, tokenizer=str.split).get_nodes_from_documents(documents)
    assert {node.metadata["title"] for node in nodes} == {TITLE, "One paragraph"}
    assert PLACE in [(node.metadata["section"], node.metadata["anchor"]) for node in nodes]
    assert node_to_metadata_dict(nodes[0], flat_metadata=True)["published_time"].startswith("2024-05-14")


def test_datatrove(tmp_path):
    require(find_spec("datatrove"), "the frameworks extra")
    from warcio import StatusAndHeaders, WARCWriter

    (tmp_path / "in").mkdir()
    with open(tmp_path / "in" / "pages.warc.gz", "wb") as file:
        writer = WARCWriter(file)
        for number, html in enumerate((NEWS, "<html><h1>404 Not Found</h1>", "<html>" + "<div>" * 3000, page())):
            headers = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], protocol="HTTP/1.1")
            writer.write_record(
                writer.create_warc_record(
                    f"{URL}/{number}", "response", io.BytesIO(html.encode()), http_headers=headers
                )
            )
    define(recipe("run_pipeline"))["run_pipeline"](*(str(tmp_path / name) for name in ("in", "out", "log")))
    rows = [json.loads(line) for path in (tmp_path / "out").iterdir() for line in path.read_bytes().splitlines()]
    assert [row["metadata"]["url"] for row in rows] == [f"{URL}/0", f"{URL}/3"]
    assert (rows[0]["metadata"]["title"], rows[0]["metadata"]["readability"]) == (TITLE, readability.__version__)
    assert rows[0]["text"].startswith(f"# {TITLE}\n\nThe wheel")

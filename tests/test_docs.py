import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from docs.refresh import TABLES, key_tables
from puzzlebook.art.themes import THEMES
from puzzlebook.book.loading import load
from puzzlebook.book.schema import json_schema
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.shared.silhouettes import NAMES
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.text.words import LANGUAGES
from tests.support import CONFIGS, ROOT, saved

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
VALIDATOR = Draft202012Validator(json_schema())


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_reference_is_the_schema():
    assert text_of("docs/keys.md") == key_tables(), "run python docs/refresh.py"
    repeats = {name.replace("Entry", "Group") for name in TABLES if name.endswith("Entry")}
    repeats |= {"Change", "PuzzleKeys", "GroupKeys", "Words"}
    assert set(json_schema()["$defs"]) - set(TABLES) == repeats


def test_every_key_is_described():
    schema = json_schema()
    Draft202012Validator.check_schema(schema)
    models = [schema, *schema["$defs"].values()]
    assert all(key["description"] for model in models for key in model["properties"].values())


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.name)
def test_the_schema_accepts_the_examples(path):
    assert list(VALIDATOR.iter_errors(yaml.safe_load(path.read_bytes()))) == []


@pytest.mark.parametrize(
    "spec", [{}, {"pages": [{"algoritm": "prim"}]}, {"pages": [{"grid": "cube"}]}]
)
def test_the_schema_rejects_mistakes(spec):
    assert not VALIDATOR.is_valid(spec)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_specs_load(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\(([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    saved("pages: [{}]")
    for example in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL):
        assert load(saved(example, "example.yaml"), ParseContext()).pages
        assert VALIDATOR.is_valid(yaml.safe_load(example))


def test_the_counts_are_true():
    readme = text_of("README.md")
    assert (
        f"{len(ALGORITHMS)} algorithms, {len(TILINGS)} grids, {len(NAMES)} named shapes" in readme
    )
    assert f"{len(LANGUAGES)} languages" in readme
    assert f"{len(THEMES)} themes" in text_of("docs/gallery.md")
    assert yaml.safe_load(text_of("configs/gallery.yaml"))["pages"][-1]["shape"] == list(NAMES)


def test_ci_runs_the_readmes_test_command():
    [command] = [line for line in text_of("README.md").splitlines() if line.endswith("/pytest")]
    assert command in text_of(".ci/run")

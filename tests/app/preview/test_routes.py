import socket
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook.app.preview.form import controls
from puzzlebook.app.preview.routes import create_app
from puzzlebook.book.choice_lists import choices
from puzzlebook.kinds.maze.controls import TASKS
from tests.support import picture, run, saved

FORM = {
    c.name: c.value or next(iter(c.options), "") for group in controls().values() for c in group
}


def posted(**fields):
    client = create_app(None).test_client()
    return client, client.post("/state", data=FORM | fields).json


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin(headers, status):
    assert create_app(None).test_client().get("/", headers=headers).status_code == status


@pytest.mark.parametrize(
    "fields",
    [
        {"title": "No: <b>#1", "seed": "007", "count": "3", "per_page": "4"},
        {"pupils": "Name\tDifficulty\nAda\thard\nNo\t", "language": "uk"},
        {"markers": "", "answers": "", "layout": "book"},
        *({"lesson": lesson, "task": task} for lesson, (task, _) in TASKS.items()),
    ],
)
def test_the_yaml_builds_the_pdf_that_the_form_shows(fields):
    client, state = posted(**fields)
    assert state["errors"] == []
    assert list(Path().iterdir()) == []
    puzzlebook.build(saved(state["yaml"]), "a.pdf")
    assert client.get(f"/drafts/{state['book']['id']}/book.pdf").data == Path("a.pdf").read_bytes()


def test_the_form_names_no_file():
    picture("a.png", (0, 0, 99, 99))
    saved("Secret", "class.csv")
    assert "has not been uploaded" in posted(lesson="collect", task="a.png")[1]["errors"][0]
    assert (
        posted(pupils="class.csv", font="a.png", extends="a")[1]["book"]["mazes"][0]["title"]
        == "class.csv · Maze 1"
    )


def test_the_limits_hold_for_the_form():
    assert "5,000" in posted(count="5001")[1]["errors"][0]
    assert "250,000" in posted(size="999")[1]["errors"][0]
    assert posted()[0].post("/state", data={"title": "x" * 1_000_001}).status_code == 413


def test_the_forms_choices_are_the_specs():
    options = {c.name: c.options.keys() for group in controls().values() for c in group}
    for name in ("algorithm", "grid", "shape", "theme", "lesson", "language", "paper"):
        assert options[name] >= choices()[f"{name}s"].keys()
    assert TASKS.keys() == choices()["lessons"].keys()


def test_pictures_and_what_is_not_there():
    client = create_app(saved("cover: true\npages: [{markers: none}]")).test_client()
    draft = f"/drafts/{client.get('/state').json['book']['id']}"
    for name in ("page-1-small.png", "cover.png", "solution-0.png"):
        assert client.get(f"{draft}/{name}").data.startswith(b"\x89PNG")
    for path in (
        f"{draft}/page-2-small.png",
        f"{draft}/solution-1.png",
        "/drafts/x/book.pdf",
        "/static/../app.py",
    ):
        assert client.get(path).status_code == 404


def test_a_named_file_is_watched_even_while_it_is_missing():
    client = create_app(saved("pupils: class.csv\npages: [{size: 4}]")).test_client()
    assert "no such file" in client.get("/state").json["errors"][0]
    for names, summary in (("Ada", "1 maze"), ("Ada\nBen", "2 mazes")):
        saved(names, "class.csv")
        assert client.get("/state").json["book"]["summary"].startswith(summary)


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", "--port", taken.getsockname()[1], "--no-browser")
    assert (result.exit_code, "choose another with --port" in result.stderr) == (1, True)

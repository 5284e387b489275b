"""The preview's server, without a browser."""

import io
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

import puzzlebook
from puzzlebook.app.preview import server
from puzzlebook.app.preview.archives import zipped
from puzzlebook.app.preview.fields import form_definition
from puzzlebook.app.preview.form_routes import EXAMPLES
from puzzlebook.app.preview.routes import create_app
from puzzlebook.book.book_sketch import BookSketch
from puzzlebook.book.choice_lists import choices
from puzzlebook.book.schema import json_schema
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from tests.app.preview.posting import finished, posted, typed
from tests.support import built_book, picture, run, saved

TINY = {"size": "4"}
STARTERS = form_definition()["tables"]["LessonKeys"]["starters"]


@pytest.fixture
def client():
    return create_app(None).test_client()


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
def test_only_its_own_host_and_origin(client, headers, status):
    assert client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize(
    "work",
    [
        {
            "title": "No: <b>#1\n~",
            "author": "null",
            "seed": "007",
            "pages": [{"title": ["1,5", "<<"]}],
        },
        {"pupils": typed("Name\tDifficulty\nAda\t2.5\nNo\t", "pupils"), "pages": [TINY]},
        {
            "pages": [
                {"puzzle": "crossword", "word_list": typed("cat: It purrs\ntap: 🚰", "word-list")}
            ]
        },
        {"pages": [{"lesson": {"quiz": typed("1 + 1 | 2 | 3\nUp?\tDown\tLeft", "rows")}}]},
        {"pages": [{"lesson": starter} for starter in STARTERS.values()]},
        {
            "pages": [
                s["starter"] for s in form_definition()["sections"] if s.get("mark") != "image"
            ]
        },
    ],
)
def test_the_yaml_builds_the_pdf_that_the_form_shows(client, work):
    state = finished(client, work)
    assert (state["errors"], list(Path().iterdir())) == ([], [])
    puzzlebook.build(saved(posted(client, "/downloads/spec", work).data), "a.pdf")
    assert client.get(f"/drafts/{state['book']['id']}/book.pdf").data == Path("a.pdf").read_bytes()


@pytest.mark.parametrize("name", ["a.png", "./a.png", "../here/a.png", "FOLDER/a.png"])
@pytest.mark.parametrize("key", ["font", "extends", "pupils", "translations", "shape", "scene"])
def test_work_names_no_file_on_disk(client, key, name):
    picture("a.png", (0, 0, 99, 99))
    keys = {key: name.replace("FOLDER", Path.cwd().as_posix())}
    work = {"pages": [keys]} if key in ("shape", "scene") else {"pages": [TINY], **keys}
    [error] = finished(client, work)["errors"]
    assert (error["place"].endswith(key), "has not been uploaded" in error["message"]) == (
        True,
        True,
    )


def opened(client, name, data):
    return client.post("/open", data={"file": (io.BytesIO(data), name)}).json


def test_an_opened_file_names_no_file_on_disk(client):
    saved("title: Secret\npages: [{}]", "base.yaml")
    assert (
        "has not been uploaded"
        in opened(client, "a.yaml", b"extends: base.yaml")["errors"][0]["message"]
    )
    files = {"a.yaml": b"pages: [{}]", "../b.png": b"x", "/c.png": b"x"}
    assert opened(client, "a.zip", zipped(files))["files"] == {}


def test_a_zipped_folder_with_an_edition_opens_as_one_spec(client):
    files = {
        "base.yaml": b"title: A\npages: {Per-Page: 2}",
        "es.yaml": b"extends: base.yaml\ntitle: B",
        "a.csv": b"Ada",
    }
    files = {f"my\\{name}": data for name, data in files.items()}
    found = opened(client, "a.zip", zipped(files))
    assert found == {
        "spec": {"title": "B", "pages": [{"per_page": "2"}]},
        "files": {"a.csv": "QWRh"},
    }


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("a.zip", zipped({"a.txt": b""}), "there is no spec in it"),
        ("a.zip", zipped({"a.yaml": bytes(65_000_000)}), "over the limit of 500 files and 64 MB"),
        (
            "a.zip",
            zipped({"a.yml": b"pages: []", "b.yml": b"pages: []", "c.yml": b": :"}),
            "one of a.yml or b.yml",
        ),
        ("a.pdf", b"%PDF-\x93", "not plain UTF-8"),
        ("a.yaml", b"title: a: b", "a.yaml:1:"),
    ],
    ids=["empty", "large", "two", "pdf", "broken"],
)
def test_a_file_that_cannot_be_opened(client, name, data, expected):
    assert expected in opened(client, name, data)["errors"][0]["message"]


@pytest.mark.parametrize("changes", ["[1, 2]", "hello", "{1: [seed]}", "{1: }", "{9: {seed: 1}}"])
def test_changes_that_belong_to_no_section_are_kept_as_they_are(client, changes):
    text = f"pages: [{{}}]\nchanges: {changes}"
    work = opened(client, "a.yaml", text.encode())["spec"]
    assert yaml.safe_load(posted(client, "/downloads/spec", work).data) == yaml.safe_load(text)


def test_a_whole_change_moves_with_its_section(client):
    text = b"pages: [null, {puzzle: sudoku}]\nchanges: {1: {size: 6, seed: 5}}"
    work = opened(client, "a.yaml", text)["spec"]
    work["pages"].reverse()
    spec = yaml.safe_load(posted(client, "/downloads/spec", work).data)
    assert spec["changes"] == {2: {"size": 6, "seed": 5}}


@pytest.mark.parametrize(
    "work",
    [
        {"pages": [{"size": "4e", "$changes": {"0": {"seed": "1"}}}]},
        {"pages": [TINY], "pupils": typed("name,difficulty\nAda,esay", "pupils")},
    ],
)
def test_no_yaml_is_given_that_would_lack_some_of_the_work(client, work):
    assert posted(client, "/downloads/spec", work).status_code == 422


def test_the_zip_has_only_the_files_that_the_book_names(client):
    work, files = {"pages": [TINY], "pupils": "e\u0301.csv"}, {"é.csv": b"Ada", "old.csv": b"Ben"}
    archive = ZipFile(io.BytesIO(posted(client, "/downloads/spec", work, files).data))
    assert archive.namelist() == ["puzzles.yaml", "é.csv"]


def test_the_limits_hold_for_the_form(client):
    assert "5,000" in finished(client, {"pages": [{"count": "5001"}]})["errors"][0]["message"]
    assert "250,000" in finished(client, {"pages": [{"size": "999"}]})["errors"][0]["message"]
    assert posted(client, "/state", {"title": "x" * 1_000_001}).status_code == 413
    assert posted(client, "/state", ["no work"]).status_code == 400


@pytest.mark.parametrize(
    ("work", "place", "message"),
    [
        ({"title": "山: a_b"}, "title", "as in “Fonts” › “Fallback”"),
        (
            {"pages": [{"lesson": {"count_by": "2", "from": "9", "to": "1"}}]},
            "pages[0].lesson.to",
            "use “Count by” = −2",
        ),
        ({"pupils": "class.csv"}, "pupils", "class.csv, line 1: this is not plain UTF-8"),
    ],
)
def test_a_mistake_has_its_field_and_the_forms_words(client, work, place, message):
    [error] = finished(client, {"pages": [TINY]} | work, {"class.csv": b"\xe9"})["errors"]
    assert (error["place"], message in error["message"]) == (place, True)


def test_the_other_downloads(client):
    work = {"title": "Fun Book", "pages": [TINY]}
    booklet, text = (posted(client, f"/downloads/{what}", work) for what in ("booklet", "text"))
    assert booklet.data == puzzlebook.build(work, booklet=True).files[0].read_bytes()
    assert text.data.decode("utf-8-sig").split() == ["text,translation", "Fun", "Book,"]
    refusal = posted(client, "/downloads/booklet", work | {"printer": "kdp"})
    assert (refusal.status_code, "for folding at home" in refusal.text) == (422, True)


def test_every_key_of_the_spec_has_a_field_and_every_picture_is_there(client):
    schema, definition = json_schema(), form_definition()
    for name, model in {"Book": schema, **schema["$defs"]}.items():
        offered = {field["key"] for field in definition["tables"][name]["fields"]}
        assert model["properties"].keys() - offered <= {"extends", "puzzle"}
    placed = [key for _, keys in definition["parts"] for key in keys]
    assert sorted(placed) == sorted(schema["properties"].keys() - {"extends"})
    groups = {"examples": EXAMPLES, "scenes": choices()["scenes"], "shapes": choices()["shapes"]}
    for address in (f"{group}/{name}.webp" for group, names in groups.items() for name in names):
        with client.get(f"/static/pictures/{address}") as response:
            assert response.mimetype == "image/webp", "run python -m tools.form_pictures"


def test_a_sketched_page_is_the_books_own():
    book = built_book(
        {"count": 2, "size": 5, "scene": "farm"},
        {"puzzle": "sudoku", "size": 4},
        title="T",
        copyright="C",
    )
    sketch = BookSketch.of(book.book)
    for number in (1, 3, 4, 5, 6):  # the second has the art's notice
        pages = sketch.page(number), book.interior.drawings[number - 1]
        assert len({to_pdf([page], PdfOptions()) for page in pages}) == 1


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
    assert "no such file" in client.get("/state").json["errors"][0]["message"]
    for names, summary in (("Ada", "1 maze"), ("Ada\nBen", "2 mazes")):
        saved(names, "class.csv")
        assert client.get("/state").json["book"]["summary"].startswith(summary)


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", "--port", taken.getsockname()[1], "--no-browser")
    assert (result.exit_code, "choose another with --port" in result.stderr) == (1, True)


def test_the_usual_port_is_tried_first(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", usual)
        with server._listen_on_usual() as other:
            assert other.getsockname()[1] != usual
    with server._listen_on_usual() as listener:
        assert listener.getsockname() == ("127.0.0.1", usual)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_the_command_says_where_it_is_and_ends_quietly():
    command = [sys.executable, "-m", "puzzlebook", "preview", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        assert re.search(r"http://127\.0\.0\.1:\d+/", child.stdout.readline())
        child.send_signal(signal.SIGINT)
        assert (child.wait(30), child.stderr.read()) == (0, "")

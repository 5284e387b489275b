import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.spec.nodes import ParseContext
from tests.support import CONFIGS, ISBN, ROOT, page_texts, run, saved


def test_build_finds_a_bare_name_in_configs_and_says_what_it_wrote():
    saved(
        "title: A\ncover: true\nprinter: kdp\nseed: 1\npages: [{count: 19, size: 4}]",
        "configs/a.yaml",
    )
    result = run("build", "a.yaml", "--report", "a.json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.replace("\\", "/").splitlines() == [
        "Wrote output/a.pdf: 19 mazes, 26 pages",
        "Wrote output/a-cover.pdf: 17.309 x 11.250 in, spine 0.059 in",
        "Wrote a.json",
        "On KDP's form choose: paperback, 8.5 x 11 in, "
        "black ink on white paper, no bleed, 26 pages.",
    ]
    assert json.loads(Path("a.json").read_bytes())["page_count"] == len(page_texts("output/a.pdf"))


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["build", "gone.yaml"], 1),
        (["build"], 2),
        (["build", "a", "--nope"], 2),
        (["list", "x"], 2),
        (["--version"], 0),
    ],
)
def test_exit_statuses(arguments, status):
    assert run(*arguments).exit_code == status


def test_users_text_stays_text_on_the_terminal():
    result = run("build", saved('"[red]\\e[2J": 1\npages: [{}]'))
    assert 'unknown key "[red]\\x1b[2J"' in result.stderr


def test_the_same_bytes_whatever_the_hash_seed_clock_and_locale():
    entry = "{markers: themes, shape: [heart, 🐟], lesson: {spell: ŁÓDŹ}}"
    saved(f"title: Łódź 🐭\ncover: true\npages: [{entry}]")
    ascii_only = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "SOURCE_DATE_EPOCH": "7",
    }
    for number, extra in enumerate([{}, ascii_only]):
        command = [sys.executable, "-m", "puzzlebook", "build", "book.yaml", "-o", f"{number}.pdf"]
        subprocess.run(
            command, env=os.environ | extra | {"PYTHONHASHSEED": str(number)}, check=True
        )
    assert Path("0.pdf").read_bytes() == Path("1.pdf").read_bytes()
    assert Path("0-cover.pdf").read_bytes() == Path("1-cover.pdf").read_bytes()


@pytest.mark.parametrize(
    "arguments", [["list", "lessons"], ["schema"], ["--help"], ["build", "book.yaml"]]
)
@pytest.mark.long
def test_a_console_that_is_not_utf8(arguments):
    saved("Лавиринт: 1")
    command = [sys.executable, "-m", "puzzlebook", *arguments]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True
    )
    assert b"Traceback" not in done.stderr
    assert done.returncode == (arguments[0] == "build")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "puzzlebook", "build", saved("pages: [{count: 3}]")]
    subprocess.run(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}, check=True)
    assert b"Making puzzles" in os.read(screen, 9999)
    os.close(screen)
    os.close(terminal)


def test_new_gives_a_fresh_seed_and_a_schema_and_never_overwrites():
    assert (
        run("new", "a.yaml").exit_code == run("new", "b.yaml", "--template", "kdp").exit_code == 0
    )
    text = Path("a.yaml").read_text(encoding="utf-8")
    schema = text.splitlines()[0].split("$schema=")[1]
    assert json.loads(Path(schema).read_bytes()) == json.loads(run("schema").stdout)
    assert re.search(r"(?m)^seed: \d{6} ", text)
    assert run("new", "a.yaml").exit_code == run("new", "c.yaml", "--template", "x").exit_code == 1
    assert Path("a.yaml").read_text(encoding="utf-8") == text


def test_list():
    assert "hunt-and-kill" in run("list").stdout
    assert re.search(r"mouse +Help the mouse", run("list", "theme").stdout)


def test_sheet_gives_new_mazes_and_the_seed_that_repeats_them():
    flags = ["sheet", "--size", 6, "--count", 2, "--paper", "A4", "--no-answers"]
    one, two = (run(*flags).stdout.split("--seed ")[1].strip() for _ in range(2))
    run(*flags, "--seed", one, "-o", "again.pdf")
    names = (f"output/sheet-{seed.replace(':', '-')}.pdf" for seed in (one, two))
    first, second = (Path(name).read_bytes() for name in names)
    assert second != first == Path("again.pdf").read_bytes()
    assert ["Name" in page for page in page_texts(first)] == [True, True]


def test_sheet_has_the_specs_validation():
    result = run("sheet", "--difficulty", "meduim", "--per-page", 3)
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        '--difficulty: difficulty cannot be "meduim"; did you mean "medium"?',
        '--per-page: per_page cannot be "3"; choose 1, 2, 4, 6 or 9',
    ]


def test_a_weeks_words_with_the_key_apart():
    run(
        "sheet",
        "--spell",
        "RAIN, SUN,FOG,WIND",
        "--per-page",
        4,
        "-o",
        "a.pdf",
        "--answers-to",
        "key.pdf",
    )
    [sheet], [key] = page_texts("a.pdf"), page_texts("key.pdf")
    assert ("Answers" in sheet, "Maze 4" in sheet, "WIND" in key) == (False, True, True)


def test_check_passes_and_fails():
    saved("pages: [{size: 5}]")
    saved("pages: [{size: 5}]\nseed: 1", "other.yaml")
    run("build", "book.yaml", "-o", "a.pdf")
    assert "a.pdf passes" in run("check", "book.yaml", "--pdf", "a.pdf").stdout
    assert run("check", "book.yaml", "other.yaml").exit_code == 0
    for arguments in (
        ["other.yaml", "--pdf", "a.pdf"],
        ["book.yaml", "--pdf", "other.yaml"],
        ["book.yaml", "book"],
    ):
        assert run("check", *arguments).exit_code == 1


def test_from_python():
    result = puzzlebook.build({"cover": True, "pages": [{"size": "8x10", "seed": 7}]}, "a.pdf")
    assert (result.files, result.warnings) == ((Path("a.pdf"), Path("a-cover.pdf")), ())
    [entry] = result.report()["puzzles"]
    assert entry["cells"][:2] == [[0.0625, 0.95], [0.1875, 0.95]]
    assert (entry["spec"]["size"], entry["spec"]["seed"]) == ("8x10", 7)
    with pytest.raises(puzzlebook.SpecError, match="no such file"):
        puzzlebook.build("gone.yaml")


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.name)
@pytest.mark.long
def test_an_example_builds_without_warning_and_passes_its_check(path):
    context = ParseContext()
    assert check(build_book(path, context), path.name) == context.warnings == []


@pytest.mark.parametrize(
    "edition",
    ["printer: lulu", f"printer: ingramspark\ncover: {{spine: 0.12in, isbn: {ISBN}}}"],
    ids=["lulu", "ingram"],
)
def test_editions_of_the_kdp_example_pass(edition):
    pages = "pages: [{count: 30, size: 6}]"
    base = (ROOT / "configs/kdp.yaml").as_posix()
    result = run("check", saved(f"extends: {base}\n{pages}\n{edition}"))
    assert (result.exit_code, result.stderr) == (0, "")


def test_check_shares_its_pages_among_processes():
    run("build", saved("pages: [{size: 4, count: 14}]"))
    saved("pages: [{size: 4, count: 14}]\nchanges: {13: {title: Lucky}}")
    command = [sys.executable, "-m", "puzzlebook", "check", "book.yaml", "--pdf", "output/book.pdf"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert re.findall(r"page (\d+): ", result.stderr) == ["13", "18"]  # the puzzle, and its answer


@pytest.mark.parametrize("flag", ["-o", "--report", "--answers-to"])
def test_a_new_folders_name_is_not_made_a_file(flag):
    result = run("build", saved("pages: [{}]"), flag, "books/")
    assert (result.exit_code, "this is a folder" in result.stderr) == (2, True)
    assert not Path("books").exists()


def test_export_names_what_an_earlier_export_left():
    assert run("export", saved("pages: [{size: 4, count: 2}]")).stderr == ""
    result = run("export", saved("pages: [{size: 4, markers: none}]"))
    assert "earlier export: answer-001.svg, answer-002.svg and maze-002.svg" in result.stderr


def test_check_fails_a_file_built_before_the_text_changed():
    run("build", saved("title: Fun\ncover: true\npages: [{size: 4}]"))
    assert run("check", "book.yaml", "--pdf", "output/book.pdf").stderr == ""
    saved("title: Joy\ncover: true\npages: [{size: 4}]")
    result = run("check", "book.yaml", "--pdf", "output/book.pdf")
    assert (result.exit_code, result.stderr.count('page 1: the text "Joy" is missing')) == (1, 2)
    assert "the PDF after --pdf" in run("check", "output/book.pdf").stderr


@pytest.mark.parametrize(
    ("edition", "warning"),
    [
        ("language: es", "has the ISBN of the book it extends"),
        ("title: Dos", "has the ISBN of the book it extends"),
        ("title: Dos\ncover: {isbn: 9781861972712}", ""),
        ("stars: false", ""),
        ("pages: [{chapter: Uno}]", "has no puzzles"),
    ],
)
def test_an_editions_warnings(edition, warning):
    saved("title: One\ncover: {isbn: 9780306406157}\npages: [{size: 4}]", "base.yaml")
    warnings = run("build", saved(f"extends: base.yaml\n{edition}")).stderr.splitlines()
    assert [warning in line for line in warnings] == [True] * bool(warning)


def test_sheet_takes_a_word_as_its_messages_write_it():
    assert run("sheet", "--shape", "{text: A}", "--size", 7, "--report", "r.json").exit_code == 0
    [puzzle] = json.loads(Path("r.json").read_bytes())["puzzles"]
    assert puzzle["spec"]["shape"] == {"text": "A"}

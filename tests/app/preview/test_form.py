"""The form, in a real browser."""

import io
import zipfile
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import puzzlebook
from tests import support
from tests.app.preview.browsing import (
    download,
    field,
    open_file,
    picture,
    press,
    settled,
    summary_is,
    unfold,
)
from tests.support import page_texts, saved

SMALL = "version: 2\ntitle: Fun\nlayout: worksheet\nseed: 1\npages: [{difficulty: beginner}]"


@pytest.fixture
def page(preview):
    return open_file(preview.open(), SMALL)


def spec_of(page):
    return yaml.safe_load(download(page, "Download YAML"))


def fingerprints(page):
    spec = saved(download(page, "Download YAML"), "down.yaml")
    return [puzzle["fingerprint"] for puzzle in puzzlebook.build(spec).report()["puzzles"]]


def add_section(page, kind):
    field(page, "Kind of section").select_option(label=kind)
    press(page, "Add a section")


def test_a_class_set_from_its_picture_at_phone_width(preview):
    page = preview.open(width=360)
    example = page.get_by_role("button", name="A class set")
    expect(example.locator("img")).to_have_js_property("naturalHeight", 440)
    example.press("Enter")
    field(page, "Lesson").select_option("count_by")
    field(page, "Count by").fill("x")
    expect(field(page, "Count by")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("form").get_by_text("Give a number such as 5")).to_be_in_viewport()
    expect(page.get_by_role("alert")).not_to_contain_text("count_by")
    field(page, "Count by").fill("3")
    field(page, "Class list").fill("\tName\tLevel\n1\tAda\teasy\n2\tNo\t")
    summary_is(page, "2 mazes for 2 pupils, 3 pages")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    controls = page.locator("input:visible, select:visible, textarea:visible")
    assert all(
        controls.evaluate_all("all => all.map(each => each.labels.length || each.ariaLabel)")
    )
    pdf, spec = download(page, "Download PDF"), download(page, "Download YAML")
    assert "in steps of 3" in page_texts(pdf)[1]
    assert puzzlebook.build(saved(spec)).files[0].read_bytes() == pdf


def test_making_a_book(page):
    field(page, "How many").fill("2")
    add_section(page, "Sudoku")
    expect(field(page, "How many").first).to_have_value("2")
    add_section(page, "Word search")
    field(page, "Words").select_option(label="Ocean")
    field(page, "Scene").last.click()
    expect(page.get_by_role("button", name="Farm").locator("img")).to_have_js_property(
        "naturalHeight", 240
    )
    press(page, "Farm")
    field(page, "How many").last.fill("3")
    press(page, "Move up section 3")
    field(page, "Size").fill("4")
    press(page, "Remove section 1")
    unfold(page, "Front and back pages")
    field(page, "Layout").select_option("book")
    unfold(page, "Printer and cover")
    field(page, "Cover").check()
    field(page, "Blurb").fill("Hello")
    assert "Hello" in page_texts(download(page, "Download cover"))[0]
    assert spec_of(page)["pages"] == [
        {"puzzle": "word-search", "word_list": "ocean", "scene": "farm", "count": 3},
        {"puzzle": "sudoku", "size": 4},
    ]


@pytest.mark.long
def test_nothing_typed_is_lost(page, preview):
    field(page, "Lesson").select_option("spell")
    field(page, "Words to spell").fill("otter")
    press(page, "New puzzles")
    before = download(page, "Download YAML")
    field(page, "Lesson").select_option("follow")
    field(page, "Lesson").select_option("spell")
    page.reload()
    expect(field(page, "Words to spell")).to_have_value("otter")
    page.goto(preview.url + "static/icon.svg")
    page.go_back()
    expect(field(page, "Words to spell")).to_be_visible()
    page.close()
    preview.restart()
    assert download(preview.tab(), "Download YAML") == before


@pytest.mark.long
def test_undo_takes_back_typing_a_removal_and_a_fresh_start(page):
    field(page, "Title").press_sequentially("ny ")
    press(page, "Remove section 1")
    page.get_by_role("link", name="Start or open").click()
    page.get_by_role("button", name="A worksheet").click()
    expect(field(page, "Title")).to_have_value("Friday Mazes")
    page.reload()
    for _ in range(3):
        press(page, "Undo")
    assert spec_of(page) == yaml.safe_load(SMALL)
    press(page, "Redo")
    expect(field(page, "Title")).not_to_have_value("Fun")


@pytest.mark.long
@pytest.mark.parametrize("by_key", [False, True])
def test_a_download_waits_for_a_rebuild_and_is_refused_after_a_mistake(page, by_key):
    field(page, "Title").fill("Newest")
    expect(page.locator("#book")).to_have_attribute("aria-busy", "true")
    assert "Newest" in page_texts(download(page, "Download PDF", by_key))[0]
    field(page, "How many").fill("4e")
    press(page, "Download PDF")
    expect(page.get_by_text("Nothing was downloaded")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("Section 1, How many: Give a whole number")


@pytest.mark.long
def test_downloads_and_pages_work_after_another_tab_and_a_restart(page, preview):
    pdf, other = download(page, "Download PDF"), preview.tab()
    for number in range(7):
        field(other, "Title").fill(f"Other {number}")
        settled(other)
    assert download(page, "Download PDF") == pdf
    preview.restart()
    field(page, "Contact sheet").check()
    expect(picture(page, 1)).to_have_js_property("naturalHeight", 520)
    preview.restart()
    assert download(page, "Download PDF") == pdf


@pytest.mark.long
def test_no_markers_keeps_the_openings_and_closing_is_another_choice(page):
    unfold(page, "More choices")
    field(page, "Start and finish markers").select_option(label="No markers, only openings")
    settled(page)
    summary_is(page, "1 maze, 3 pages")
    field(page, "Start and finish markers").select_option(label="Closed, with no answer")
    summary_is(page, "1 maze, 1 page")


@pytest.mark.long
@pytest.mark.parametrize(
    "pasted", ["cat\tdog\thorse", "1. cat\n2. dog\n3) horse\n", "cat, dog, horse"]
)
def test_pasted_words_are_read_as_meant(page, pasted):
    field(page, "How many").fill("1")
    field(page, "Lesson").select_option("spell")
    field(page, "Words to spell").fill(pasted)
    summary_is(page, "3 mazes, 5 pages")
    assert spec_of(page)["pages"][0]["lesson"] == {"spell": ["cat", "dog", "horse"]}


@pytest.mark.long
def test_a_click_replaces_one_puzzle_and_it_stays_replaced_when_its_section_moves(preview):
    page = open_file(preview.open(), "pages: [{size: 5, count: 2}, {size: 6}]")
    a, b, c = fingerprints(page)
    press(page, "Replace Maze 2")
    same, new, also_same = fingerprints(page)
    assert (same, new == b, also_same) == (a, False, c)
    open_file(page, download(page, "Download YAML"))
    press(page, "Move down section 1")
    assert fingerprints(page) == [c, a, new]


@pytest.mark.long
def test_uploads_download_as_one_zip_that_builds_and_opens_again(page, preview):
    unfold(page, "Class")
    page.get_by_label("Upload a file for Class list").set_input_files(saved("Ada\nBen", "up/é.csv"))
    field(page, "Lesson").select_option("collect")
    art = support.picture("up/art.png", (9, 9, 390, 390))
    page.get_by_label("Upload a file for Collect").set_input_files(art)
    expect(page.get_by_text("art.png")).to_be_visible()
    page.reload()
    pdf, archive = download(page, "Download PDF"), download(page, "Download zip")
    zipfile.ZipFile(io.BytesIO(archive)).extractall("down")
    assert sorted(path.name for path in Path("down").iterdir()) == ["art.png", "fun.yaml", "é.csv"]
    assert puzzlebook.build("down/fun.yaml").files[0].read_bytes() == pdf
    open_file(page, SMALL)
    assert download(open_file(page, archive, "fun.zip"), "Download PDF") == pdf


@pytest.mark.long
def test_a_second_file_of_one_name_does_not_replace_the_first(preview):
    page = open_file(preview.open(), "pages: [{puzzle: word-search}, {puzzle: word-search}]")
    for index, words in enumerate(("cat\ndog", "sun\nmoon")):
        field(page, "Words").nth(index).select_option(label="Your own…")
        page.get_by_label("Upload a file for Words").nth(index).set_input_files(
            saved(words, "a.txt")
        )
        expect(page.locator("output")).to_have_count(index + 1)
    first, second, *_ = page_texts(download(page, "Download PDF"))
    assert ("dog" in first, "moon" in second) == (True, True)


@pytest.mark.long
def test_a_key_that_the_form_cannot_show_is_kept_and_named(preview):
    spec = "pages: [{lesson: [{spell: cat}, {count_by: 2}], Per Page: 2}]\ncolour: red"
    page = open_file(preview.open(), spec)
    expect(page.get_by_text('Kept as it is: [{"spell":"cat"}')).to_be_visible()
    assert spec_of(page)["pages"] == [
        {"lesson": [{"spell": "cat"}, {"count_by": 2}], "per_page": 2}
    ]
    press(page, "Remove color")
    summary_is(page, "2 mazes, 2 pages")


@pytest.mark.long
@pytest.mark.parametrize("path", support.CONFIGS, ids=lambda path: path.name)
def test_every_control_of_every_example_can_be_unfolded_and_changes_nothing(preview, path):
    page = preview.open()
    page.get_by_label("Open a YAML or zip file").set_input_files(path)
    expect(page.get_by_role("form")).to_be_visible()
    while page.locator("details:not([open])").count():
        page.evaluate(
            "document.querySelectorAll('details:not([open]) > summary').forEach(s => s.click())"
        )
    written = yaml.load(download(page, "Download YAML"), yaml.BaseLoader)
    assert written == yaml.load(path.read_bytes(), yaml.BaseLoader)

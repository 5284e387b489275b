"""The page for a spec on disk, in a real browser."""

import mimetypes
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import puzzlebook
from tests import support
from tests.app.preview.browsing import download, picture, press, settled, summary_is
from tests.support import page_texts, run, saved

SPEC = "title: <img src=x>\ncover: true\npages:\n  - count: 40\n    size: 5\n    title: <b>Q&A\n"
LONG = "answers: false\npages: [{count: 300, size: 4}]"


def test_fixing_a_broken_spec(preview, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))  # as on Windows
    page = preview.open(saved(SPEC))
    expect(page.get_by_alt_text("Cover")).to_have_js_property("naturalWidth", 1500)
    expect(page.locator("#bars span")).to_have_count(40)
    saved(SPEC.replace("size", "<i>size"))
    expect(page.get_by_role("alert")).to_contain_text('book.yaml:5:5: unknown key "<i>size"; did')
    summary_is(page, "40 mazes, 52 pages (the last version that worked)")
    page.get_by_role("button", name="Download PDF").press("Enter")
    expect(page.get_by_text("Nothing was downloaded")).to_be_visible()

    saved(SPEC.replace("40", "30"), "draft").replace("book.yaml")  # as editors save
    assert len(page_texts(download(page, "Download PDF"))) == 40
    expect(page.get_by_text("Nothing was downloaded")).to_be_hidden()
    assert [path.name for path in Path().iterdir()] == ["book.yaml"]


@pytest.mark.long
def test_a_copied_entry_pastes_into_a_new_spec(preview):
    page = preview.open(saved(SPEC))
    page.get_by_label("Show the solution of <b>Q&A").first.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("<b>Q&A")
    expect(page.get_by_alt_text("Solution")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("In a class set it differs")).to_be_hidden()
    press(page, "Copy entry")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    run("new", "new.yaml", "--template", "worksheet")
    pasted = Path("new.yaml").read_text("utf-8") + page.evaluate("navigator.clipboard.readText()")
    again, whole = (
        puzzlebook.build(spec).report() for spec in (saved(pasted, "new.yaml"), "book.yaml")
    )
    assert again["puzzles"][-1]["fingerprint"] == whole["puzzles"][0]["fingerprint"]


@pytest.mark.long
def test_an_open_dialog_follows_a_save_and_a_renamed_picture(preview):
    support.picture("a.png", (9, 9, 390, 390))
    page = preview.open(saved("pages: [{shape: a.png, size: 8}]"))
    page.get_by_label("Show the solution").click()
    expect(page.locator("#entry")).to_have_value(re.compile(r"a\.png"))
    Path("a.png").rename("b.png")
    saved("pupils: [Ada]\npages: [{shape: b.png, size: 8}]")
    expect(page.locator("#entry")).to_have_value(re.compile(r"b\.png"))
    expect(page.get_by_text("In a class set it differs")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("width", [360, 780, 960])
def test_a_mistake_is_in_sight_while_scrolled_down(preview, width):
    page = preview.open(saved(SPEC, "a-spec-with-quite-a-long-name.yaml"), width)
    picture(page, 30).scroll_into_view_if_needed()
    saved(SPEC.replace("size", "sise"), "a-spec-with-quite-a-long-name.yaml")
    mistake = page.get_by_text("unknown key")
    expect(mistake).to_be_in_viewport(ratio=1)
    box = mistake.bounding_box()
    assert (
        page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).tagName", [box["x"] + 20, box["y"] + 3]
        )
        == "LI"
    )


@pytest.mark.long
def test_the_place_is_kept_and_skipped_pages_are_not_drawn(preview):
    page = preview.open(saved(LONG))
    expect(picture(page, 300)).to_be_attached()
    settled(page)
    for number in range(10, 251, 8):
        picture(page, number).evaluate("page => page.scrollIntoView()")
    expect(picture(page, 250)).to_have_js_property("naturalHeight", 1500)
    assert sum("/page-" in url for url in preview.requests) < 60
    for change in (
        page.get_by_label("Contact sheet").check,
        page.reload,
        page.get_by_label("Spreads").check,
    ):
        change()
        expect(picture(page, 250)).to_be_in_viewport()
    expect(page.get_by_text("250", exact=True)).to_be_attached()


@pytest.mark.long
def test_a_blank_page_and_a_long_list_of_mistakes_are_explained(preview):
    page = preview.open(saved("layout: worksheet\npages: [{size: 4}]"))
    expect(page.get_by_role("listitem").nth(1)).to_contain_text("Blank on purpose")
    saved("pages:\n" + "  - {size: 0}\n" * 70)
    expect(page.get_by_role("alert")).to_contain_text("There are more mistakes than these")

"""Both pages, served by the real command, in a real browser."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import puzzlebook
from tests.support import page_texts, saved

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("PUZZLEBOOK_REQUIRE_TOOLS"),
    reason="the browser tests need chromium on the PATH",
)
expect.set_options(timeout=30_000)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SPEC = "title: <img src=x>\ncover: true\npages:\n  - count: 40\n    size: 5\n    title: <b>Q&A\n"


@contextmanager
def preview(*arguments, width=1280):
    assert CHROMIUM, "chromium is required"
    command = [sys.executable, "-m", "puzzlebook", "preview", *arguments, "--no-browser"]
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = browser.new_page(
                viewport={"width": width, "height": 800},
                permissions=["clipboard-read", "clipboard-write"],
            )
            requests, errors = [], []
            page.on("request", lambda request: requests.append(request.url))
            page.on("pageerror", errors.append)
            page.goto(url)
            yield page, requests
            assert errors == [other for other in requests if url not in other] == []
            browser.close()
            if os.name == "posix":
                server.send_signal(signal.SIGINT)
                assert (server.wait(30), server.stderr.read()) == (0, "")
        finally:
            server.kill()


def picture(page, number):
    return page.get_by_alt_text(f"Page {number}", exact=True)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return Path(started.value.path()).read_bytes()


def test_fixing_a_broken_spec():
    with preview(saved(SPEC)) as (page, requests):
        expect(picture(page, 1)).to_have_js_property("naturalHeight", 1500)
        expect(page.get_by_alt_text("Cover")).to_be_visible()
        expect(page.locator("#bars span")).to_have_count(40)
        assert not any("page-40-" in url for url in requests)
        first = picture(page, 3).get_attribute("src")

        saved(SPEC.replace("size", "<i>size"))
        expect(page.get_by_role("alert")).to_contain_text(
            'book.yaml:5:5: unknown key "<i>size"; did you mean'
        )
        expect(picture(page, 3)).to_have_attribute("src", first)

        saved(SPEC.replace("40", "30"), "draft").replace("book.yaml")  # as editors save
        expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
        expect(page.locator("#summary")).to_have_text("30 mazes, 40 pages")
        page.get_by_label("Contact sheet").check()
        picture(page, 40).scroll_into_view_if_needed()
        expect(picture(page, 40)).to_have_js_property("naturalHeight", 520)
        assert len(page_texts(download(page, "Download PDF"))) == 40
    assert [path.name for path in Path().iterdir()] == ["book.yaml"]


@pytest.mark.long
def test_a_maze_shows_its_solution_and_entry_by_keyboard():
    with preview(saved(SPEC)) as (page, _):
        page.get_by_label("Show the solution of <b>Q&A").first.press("Enter")
        expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("<b>Q&A")
        expect(page.get_by_alt_text("Solution")).not_to_have_js_property("naturalWidth", 0)
        page.get_by_role("button", name="Copy entry").press("Enter")
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        entry = page.evaluate("navigator.clipboard.readText()")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
    again, whole = (
        puzzlebook.build(spec).report()
        for spec in (saved(f"pages:\n{entry}", "one.yaml"), "book.yaml")
    )
    assert again["puzzles"][0]["fingerprint"] == whole["puzzles"][0]["fingerprint"]


def test_making_a_worksheet_at_phone_width():
    with preview(width=360) as (page, _):
        page.get_by_label("Size").fill("0")
        expect(page.get_by_role("alert")).to_contain_text("each at least 2")
        page.get_by_label("Size").fill("")
        page.get_by_label("Title").fill("Spelling")
        page.get_by_label("Lesson").select_option("spell")
        page.get_by_label("Class list").fill("Ada\nBen")
        expect(page.locator("#summary")).to_have_text("2 mazes for 2 pupils, 3 pages")
        before = picture(page, 1).get_attribute("src")
        page.get_by_role("button", name="New mazes").click()
        expect(picture(page, 1)).not_to_have_attribute("src", before)
        pdf, spec = download(page, "Download PDF"), download(page, "Download YAML")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        controls = page.locator("input:visible, select:visible, textarea:visible")
        assert all(controls.evaluate_all("all => all.map(control => control.labels.length)"))
    assert all(word in page_texts(pdf)[1] for word in ("Spelling", "Ben"))
    assert puzzlebook.build(saved(spec)).files[0].read_bytes() == pdf

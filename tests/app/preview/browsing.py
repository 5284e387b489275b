"""What the browser tests do on a page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support import saved


def picture(page, number):
    return page.get_by_alt_text(f"Page {number}", exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def unfold(page, heading):
    page.locator("summary").filter(has_text=heading).first.click()


def download(page, name, by_key=False):
    button = page.get_by_role("button", name=name, exact=True)
    with page.expect_download() as started:
        button.press("Enter") if by_key else button.click()
    return Path(started.value.path()).read_bytes()


def summary_is(page, text):
    expect(page.locator("#summary")).to_have_text(text)


def settled(page):
    expect(page.locator("#book")).to_have_attribute("aria-busy", "false")


def open_file(page, content, name="book.yaml"):
    page.goto(page.url.partition("#")[0] + "#examples")
    page.get_by_label("Open a YAML or zip file").set_input_files(saved(content, name))
    expect(page.get_by_role("form")).to_be_visible()
    settled(page)
    return page

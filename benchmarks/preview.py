"""Seconds from a change in the form to the new pages in sight, for docs/performance.md.

python benchmarks/preview.py    # needs chromium on the PATH
"""

import re
import shutil
import subprocess
import sys
import time

from playwright.sync_api import sync_playwright

COMMAND = [sys.executable, "-m", "puzzlebook", "preview", "--no-browser", "--port", "0"]
PAGES = (3, 10, 20, 36)  # that are looked at in turn
POLL = 20  # milliseconds
IN_SIGHT = """() => [...document.querySelectorAll("#pages img")].filter((image) => {
  const { top, bottom } = image.getBoundingClientRect();
  return bottom > document.getElementById("book").offsetTop && top < innerHeight;
}).map((image) => image.src.split("/").at(-2))"""


def seconds_for(change, page):
    """Until every page in sight is of another draft."""
    old, start = {None, *page.evaluate(IN_SIGHT)}, time.perf_counter()
    change()
    while old & set(page.evaluate(IN_SIGHT)):
        page.wait_for_timeout(POLL)
    return time.perf_counter() - start


def measure(page):
    page.get_by_role("button", name="A children's book").click()
    page.wait_for_selector("#book[aria-busy=false]")
    for number, paper in zip(PAGES, ("A4", "Letter", "A4", "Letter"), strict=True):
        page.get_by_alt_text(f"Page {number}", exact=True).scroll_into_view_if_needed()
        page.wait_for_timeout(2000)
        puzzles = seconds_for(page.get_by_role("button", name="New puzzles").click, page)
        size = seconds_for(
            lambda to=paper: page.get_by_label("Paper").select_option(label=to), page
        )
        print(f"At page {number}: new puzzles {puzzles:.2f} s, other paper {size:.2f} s")


def main():
    with (
        subprocess.Popen(COMMAND, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1360, "height": 800})
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            measure(page)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()

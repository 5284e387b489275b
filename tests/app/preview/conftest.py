"""A real browser, and the preview served to it."""

import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from puzzlebook.app.preview.drafts import DraftCache
from puzzlebook.app.preview.routes import create_app

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=30_000)


class Preview:
    """A server in a thread of its own, and a browser window that has seen no other."""

    def __init__(self, browser):
        self.context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
        self.requests, self.errors, self.server = [], [], None
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(error.error))

    def open(self, spec=None, width=1280):
        self.spec = spec
        self._serve(0)
        return self.tab(width)

    def tab(self, width=1280):
        page = self.context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(self.url)
        return page

    def restart(self):
        self.stop()
        self._serve(self.server.port)

    def stop(self):
        self.server.shutdown()
        self.thread.join()

    def _serve(self, port):
        self.app = create_app(self.spec)
        # A browser's open connections outlive a server, and must not reach its drafts.
        self.server = make_server("127.0.0.1", port, lambda *call: self.app(*call), threaded=True)
        self.url = f"http://127.0.0.1:{self.server.port}/"
        self.thread = threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True)
        self.thread.start()


@pytest.fixture(autouse=True)
def no_draft_outlives_its_test(monkeypatch):
    """Drafts take turns across the process, so one left building would hold up the next test's."""
    drafts, keep = [], DraftCache.keep

    def keep_and_record(cache, draft, instead_of):
        drafts.append(draft)
        keep(cache, draft, instead_of)

    monkeypatch.setattr(DraftCache, "keep", keep_and_record)
    yield
    for draft in drafts:
        draft.abandon()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        assert not os.environ.get("PUZZLEBOOK_REQUIRE_TOOLS")
        pytest.skip("the browser tests need chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def preview(browser):
    preview = Preview(browser)
    yield preview
    preview.context.close()
    preview.stop()
    assert preview.errors == [url for url in preview.requests if preview.url not in url] == []

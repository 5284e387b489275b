"""The web app and its guards. No request can name a file: all that it serves is in memory."""

import io
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import IO, Any

from flask import Flask, Request, Response, abort, render_template, request, send_file

from puzzlebook.app.preview.archives import MOST_FILES, MOST_MEGABYTES, MOST_UPLOADED
from puzzlebook.app.preview.drafts import Draft, DraftCache
from puzzlebook.app.preview.form_routes import add_form
from puzzlebook.app.preview.watching import Watcher
from puzzlebook.canvas.png import to_png_within
from puzzlebook.core.errors import SpecError
from puzzlebook.kinds.interface import GenerationError
from puzzlebook.spec.files import MOST_BYTES

PICTURE_CACHING = "max-age=3600"  # seconds; the pictures of one edition never change
HOSTS = ("127.0.0.1", "localhost")
PIXELS = {"small": 520, "large": 1500}  # along a picture's longer side
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# Python would ask the Windows registry, which may call a script plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


class _RequestInMemory(Request):
    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        """Werkzeug would put a large upload in a temporary file."""
        return io.BytesIO()


def create_app(spec: Path | None) -> Flask:
    """The web app that shows a spec's book or, if there is no spec, the form."""
    app, cache = Flask(__name__), DraftCache()
    app.request_class = _RequestInMemory
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.config.update(
        MAX_CONTENT_LENGTH=MOST_UPLOADED,
        MAX_FORM_MEMORY_SIZE=MOST_BYTES,
        MAX_FORM_PARTS=2 * MOST_FILES,
    )
    app.before_request(_refuse_strangers)
    app.after_request(_with_headers)
    app.register_error_handler(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _too_large)
    _add_pictures(app, cache)
    _add_downloads(app, cache)
    if spec:
        _add_book(app, Watcher(spec, cache))
    else:
        add_form(app, cache)
    return app


def _refuse_strangers() -> None:
    """Refuse a request that another site makes through the user's browser."""
    host_name = request.host.partition(":")[0]
    own_origin = f"http://{request.host}"
    origin = request.headers.get("Origin", own_origin)
    if host_name not in HOSTS or origin != own_origin:
        abort(403)


def _too_large(_: Exception) -> Response:
    message = f"This is over the limit: 1 MB of text, and {MOST_MEGABYTES} MB of files."
    return Response(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, mimetype="text/plain")


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint == "static" and (known := TYPES.get(Path(request.path).suffix)):
        response.mimetype = known
    return response


def _add_book(app: Flask, watcher: Watcher) -> None:
    @app.get("/")
    def page() -> str:
        return render_template("book.html", name=watcher.spec.name)

    @app.get("/state")
    def state() -> dict[str, Any]:
        return watcher.state(request.args.get("known", ""))


def _add_pictures(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/page-<int:page>-<any(small, large):size>.png")
    def page_picture(draft_id: str, page: int, size: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        return _png(lambda: draft.page(page), PIXELS[size])

    @app.get("/drafts/<draft_id>/cover.png")
    def cover_picture(draft_id: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        return _png(lambda: (draft.cover(), 1), PIXELS["large"])

    @app.get("/drafts/<draft_id>/solution-<int:index>.png")
    def solution(draft_id: str, index: int) -> Response:
        draft = _draft_or_404(cache, draft_id)
        return _png(lambda: (draft.solution(index), 1), PIXELS["large"])


def _add_downloads(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/<any(book, cover):part>.pdf")
    def download(draft_id: str, part: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        outcome = draft.finished()
        pdf, ending = (outcome.interior, "") if part == "book" else (outcome.cover, "-cover")
        file = io.BytesIO(pdf or abort(404))
        return send_file(file, as_attachment=True, download_name=f"{draft.name}{ending}.pdf")


def _draft_or_404(cache: DraftCache, draft_id: str) -> Draft:
    return cache.get(draft_id) or abort(404)


def _png(find_page: Callable[[], tuple[bytes, int]], pixels: int) -> Response:
    try:
        picture = to_png_within(*find_page(), pixels)
    except (LookupError, SpecError, GenerationError):  # the finished draft will say what is wrong
        abort(404)
    return Response(picture, mimetype="image/png", headers={"Cache-Control": PICTURE_CACHING})

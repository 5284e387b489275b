"""The routes. No request can name a file: pictures and downloads are all of drafts in memory."""

import io
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file

from puzzlebook.app.preview import form
from puzzlebook.app.preview.drafts import Draft, DraftCache, as_yaml
from puzzlebook.app.preview.watching import Watcher
from puzzlebook.app.templates import fresh_seed
from puzzlebook.canvas.png import to_png
from puzzlebook.core.geometry import INCH
from puzzlebook.spec.files import MOST_BYTES
from puzzlebook.spec.nodes import ParseContext

HOSTS = ("127.0.0.1", "localhost")
PIXELS = {"small": 520, "large": 1500}  # along a picture's longer side
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def create_app(spec: Path | None) -> Flask:
    app, cache = Flask(__name__), DraftCache()
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.before_request(_refuse_strangers)
    app.after_request(_with_headers)
    _add_pictures(app, cache)
    _add_downloads(app, cache)
    if spec:
        _add_book(app, Watcher(spec, cache))
    else:
        _add_form(app, cache)
    return app


def _refuse_strangers() -> None:
    """Another site must not reach the preview through the user's browser."""
    own = f"http://{request.host}"
    if request.host.partition(":")[0] not in HOSTS or request.headers.get("Origin", own) != own:
        abort(403)


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _add_book(app: Flask, watcher: Watcher) -> None:
    @app.get("/")
    def page() -> str:
        return render_template("book.html", name=watcher.spec.name)

    @app.get("/state")
    def state() -> dict[str, Any]:
        return watcher.state(request.args.get("known", ""))


def _add_form(app: Flask, cache: DraftCache) -> None:
    @app.get("/")
    def page() -> str:
        groups = form.controls()
        return render_template("form.html", groups=groups, seed=fresh_seed())

    @app.post("/state")
    def state() -> dict[str, Any]:
        context = ParseContext(may_open_files=False)
        spec = form.spec_from(request.form, context)
        attempt = cache.build(spec, context)
        return {
            "errors": list(map(form.explained, attempt.errors)),
            "warnings": list(map(form.explained, attempt.warnings)),
            "book": attempt.draft and attempt.draft.describe(),
            "yaml": as_yaml(spec) if attempt.draft else None,
        }


def _add_pictures(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/page-<int:page>-<any(small, large):size>.png")
    def page_picture(draft_id: str, page: int, size: str) -> Response:
        draft = _found(cache, draft_id)
        if not 1 <= page <= draft.built.page_count:
            abort(404)
        return _png(draft.interior, page, PIXELS[size] / max(draft.built.layout.size))

    @app.get("/drafts/<draft_id>/cover.png")
    def cover_picture(draft_id: str) -> Response:
        draft = _found(cache, draft_id)
        pdf, cover = draft.cover or abort(404), draft.built.cover or abort(404)
        return _png(pdf, 1, PIXELS["large"] / cover.width)

    @app.get("/drafts/<draft_id>/solution-<int:index>.png")
    def solution(draft_id: str, index: int) -> Response:
        draft = _found(cache, draft_id)
        pdf, side = draft.solution(index) if index < len(draft.placements) else abort(404)
        return _png(pdf, 1, PIXELS["large"] / side)


def _add_downloads(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/<any(book, cover):part>.pdf")
    def download(draft_id: str, part: str) -> Response:
        draft = _found(cache, draft_id)
        pdf = draft.interior if part == "book" else draft.cover or abort(404)
        name = f"{draft.name}{'-cover' * (part == 'cover')}.pdf"
        return send_file(io.BytesIO(pdf), as_attachment=True, download_name=name)


def _found(cache: DraftCache, draft_id: str) -> Draft:
    return cache.get(draft_id) or abort(404)


def _png(pdf: bytes, page: int, pixels_per_point: float) -> Response:
    picture = to_png(pdf, page, pixels_per_point * INCH)
    return Response(picture, mimetype="image/png", headers={"Cache-Control": "max-age=3600"})

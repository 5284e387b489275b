"""The routes. No request can name a file: pictures and downloads are all of drafts in memory."""

import io
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file

from puzzlebook.app.preview import form
from puzzlebook.app.preview.drafts import Draft, DraftCache, as_yaml
from puzzlebook.app.preview.watching import Watcher
from puzzlebook.app.starter_specs import fresh_seed
from puzzlebook.canvas.png import to_png
from puzzlebook.core.geometry import INCH
from puzzlebook.spec.files import MOST_BYTES
from puzzlebook.spec.nodes import ParseContext

PICTURE_CACHING = "max-age=3600"  # seconds; a draft's pictures never change
HOSTS = ("127.0.0.1", "localhost")
PIXELS = {"small": 520, "large": 1500}  # along a picture's longer side
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def create_app(spec: Path | None) -> Flask:
    """The web app that shows a spec's book or, if there is no spec, the form."""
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
    """Refuse a request that another site makes through the user's browser."""
    host_name = request.host.partition(":")[0]
    own_origin = f"http://{request.host}"
    origin = request.headers.get("Origin", own_origin)
    if host_name not in HOSTS or origin != own_origin:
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
        context = ParseContext(uploads={})
        spec = form.spec_from(request.form, context)
        attempt = cache.build(spec, context)
        return {
            "errors": list(map(form.explained, attempt.errors)),
            "warnings": list(map(form.explained, attempt.warnings)),
            "book": attempt.draft.describe() if attempt.draft else None,
            "yaml": as_yaml(spec) if attempt.draft else None,
        }


def _add_pictures(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/page-<int:page>-<any(small, large):size>.png")
    def page_picture(draft_id: str, page: int, size: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        if not 1 <= page <= draft.built.page_count:
            abort(404)
        whole = draft.built.layout.job.page
        return _png(draft.interior, page, PIXELS[size] / max(whole.width, whole.height))

    @app.get("/drafts/<draft_id>/cover.png")
    def cover_picture(draft_id: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        if not draft.cover or not draft.built.cover:
            abort(404)
        return _png(draft.cover, 1, PIXELS["large"] / draft.built.cover.width)

    @app.get("/drafts/<draft_id>/solution-<int:index>.png")
    def solution(draft_id: str, index: int) -> Response:
        draft = _draft_or_404(cache, draft_id)
        if index >= len(draft.placements):
            abort(404)
        pdf, longer_side = draft.solution(index)
        return _png(pdf, 1, PIXELS["large"] / longer_side)


def _add_downloads(app: Flask, cache: DraftCache) -> None:
    @app.get("/drafts/<draft_id>/<any(book, cover):part>.pdf")
    def download(draft_id: str, part: str) -> Response:
        draft = _draft_or_404(cache, draft_id)
        if part == "book":
            return _attachment(draft.interior, f"{draft.name}.pdf")
        if not draft.cover:
            abort(404)
        return _attachment(draft.cover, f"{draft.name}-cover.pdf")


def _draft_or_404(cache: DraftCache, draft_id: str) -> Draft:
    return cache.get(draft_id) or abort(404)


def _attachment(pdf: bytes, name: str) -> Response:
    return send_file(io.BytesIO(pdf), as_attachment=True, download_name=name)


def _png(pdf: bytes, page: int, pixels_per_point: float) -> Response:
    picture = to_png(pdf, page, pixels_per_point * INCH)
    return Response(picture, mimetype="image/png", headers={"Cache-Control": PICTURE_CACHING})

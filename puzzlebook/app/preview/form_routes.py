"""The form's routes. The server keeps nothing of the work: each request brings all of it."""

import base64
import hashlib
import io
import json
import re
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from flask import Flask, Response, abort, render_template, request, send_file

from puzzlebook.app.preview.describing import as_in_terminal, state_of
from puzzlebook.app.preview.drafts import Draft, DraftCache, Outcome
from puzzlebook.app.preview.fields import form_definition, key_labels
from puzzlebook.app.preview.form_downloads import DOWNLOADS
from puzzlebook.app.preview.form_wording import for_form
from puzzlebook.app.preview.opening import opened
from puzzlebook.app.preview.work import Data, spec_of, work_of
from puzzlebook.app.starter_specs import FOLDER, fresh_seed
from puzzlebook.core.errors import SpecError, refuse
from puzzlebook.spec.files import MOST_BYTES
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.uploads import upload_name

# The examples that the first screen offers: each one's heading, and a line about it.
EXAMPLES = {
    "worksheet": ("A worksheet", "Mazes for the photocopier, with their key"),
    "class-set": ("A class set", "A different sheet for every pupil"),
    "kids": ("A children's book", "Illustrated in color, with a cover"),
    "large-print": ("A large-print book", "Word searches, sudoku and more, for adults"),
}
LONGEST_NAME, NO_NAME = 40, "puzzles"  # of a downloaded file


class _Posted(NamedTuple):
    spec: Data
    context: ParseContext

    @classmethod
    def read(cls) -> "_Posted":
        files = request.files.getlist("files")
        context = ParseContext({upload_name(str(file.filename)): file.read() for file in files})
        if len(work := request.form["work"]) > MOST_BYTES:
            abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            return cls(spec_of(json.loads(work), context), context)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            abort(HTTPStatus.BAD_REQUEST)  # the page sends no such work

    @property
    def id(self) -> str:
        files = {
            n: hashlib.sha256(data).hexdigest() for n, data in (self.context.uploads or {}).items()
        }
        return hashlib.sha256(json.dumps([self.spec, files]).encode()).hexdigest()

    @property
    def name(self) -> str:
        words = re.findall(r"\w+", str(self.spec.get("title") or ""))
        return "-".join(words).lower()[:LONGEST_NAME] or NO_NAME


def add_form(app: Flask, cache: DraftCache) -> None:
    @app.get("/")
    def page() -> str:
        return render_template("form.html", examples=EXAMPLES)

    @app.get("/fields")
    def fields() -> Data:
        return form_definition() | {"labels": key_labels()}

    @app.post("/state")
    def state() -> Data:
        known, previous = request.form.get("known", ""), request.form.get("previous", "")
        return _state(_Posted.read(), cache, known, previous)

    @app.post("/downloads/<what>")
    def other_download(what: str) -> Response:
        make, posted = DOWNLOADS.get(what) or abort(404), _Posted.read()
        try:
            refuse(posted.context.problems)
            name, data = make(posted.name, *posted)
        except SpecError as error:
            reason = for_form(error.problems[0], posted.spec)["message"]
            return Response(reason, HTTPStatus.UNPROCESSABLE_ENTITY, mimetype="text/plain")
        return send_file(io.BytesIO(data), as_attachment=True, download_name=name)

    @app.post("/open")
    def open_file() -> Data:
        file = request.files["file"]
        return _opened(str(file.filename), file.read())

    @app.get(f"/examples/<any({', '.join(map(repr, EXAMPLES))}):name>")
    def example(name: str) -> Data:
        found = _opened(f"{name}.yaml", (FOLDER / f"{name}.yaml").read_bytes())
        found["spec"]["seed"] = str(fresh_seed())
        return found


def _state(posted: _Posted, cache: DraftCache, known_edition: str, previous_id: str) -> Data:
    """It is asked for again and again, until the draft is finished."""
    (spec, context), draft = posted, None
    own_warnings = tuple(context.warnings)  # of what was pasted, which the build never sees
    try:
        refuse(context.problems)
        draft = cache.get(posted.id) or Draft(posted.id, posted.name, spec, context)
        cache.keep(draft, instead_of=previous_id)
        draft.finish_soon()
        outcome = draft.outcome
    except SpecError as error:
        outcome = Outcome(errors=error.problems)
    outcome = outcome and replace(outcome, warnings=own_warnings + outcome.warnings)
    return state_of(draft, outcome, known_edition, partial(for_form, spec=spec))


def _opened(name: str, data: bytes) -> Data:
    try:
        spec, files = opened(name, data)
    except SpecError as error:
        return state_of(None, Outcome(errors=error.problems), "", as_in_terminal)
    encoded = {each: base64.b64encode(content).decode() for each, content in files.items()}
    return {"spec": work_of(spec, files), "files": encoded}

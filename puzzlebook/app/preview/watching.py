"""A spec on disk, rebuilt whenever it or a file that it names has changed."""

import secrets
import threading
from pathlib import Path
from typing import Any

from puzzlebook.app.preview.describing import as_in_terminal, state_of
from puzzlebook.app.preview.drafts import Draft, DraftCache, Outcome
from puzzlebook.core.errors import SpecError
from puzzlebook.spec.nodes import ParseContext

Stamp = tuple[int, int, int] | None  # a file's time, size and inode, or None if it is not there


class Watcher:
    """A spec's latest draft. Files are looked at by name, so a save by rename is seen too."""

    def __init__(self, spec: Path, cache: DraftCache) -> None:
        self.spec, self.cache = spec, cache
        self._lock = threading.Lock()
        self._stamps: dict[Path, Stamp] = {}
        self._refusal: Outcome | None = None  # of the spec as it is now
        self._last_good: Draft | None = None

    def state(self, known_edition: str) -> dict[str, Any]:
        """The errors, the warnings and the last good book, unless the page already has it."""
        with self._lock:
            if self._is_stale():
                self._rebuild()
            refusal, draft = self._refusal, self._last_good
        outcome = refusal or (draft.outcome if draft else None)
        return state_of(draft, outcome, known_edition, as_in_terminal)

    def _is_stale(self) -> bool:
        """Whether nothing has been built yet, or a file has changed since."""
        return not self._stamps or any(_stamp(path) != old for path, old in self._stamps.items())

    def _rebuild(self) -> None:
        """Build again. Files are stamped first, so a save during the build brings on another."""
        before = {path: _stamp(path) for path in (self.spec, *self._stamps)}
        context = ParseContext()
        try:
            draft = Draft(secrets.token_hex(), self.spec.stem, self.spec, context)
        except SpecError as error:
            self._refusal = Outcome(errors=error.problems, warnings=tuple(context.warnings))
        else:
            self.cache.keep(draft, instead_of=self._last_good.id if self._last_good else "")
            self._refusal, self._last_good = None, draft
            draft.finish_soon()
        self._stamps = {
            path: before[path] if path in before else _stamp(path) for path in context.files
        }


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino

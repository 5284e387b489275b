"""A spec on disk, rebuilt whenever it or a file that it names has changed."""

import threading
from pathlib import Path
from typing import Any

from puzzlebook.app.preview.drafts import BuildAttempt, Draft, DraftCache
from puzzlebook.spec.nodes import ParseContext

Stamp = tuple[int, int, int] | None


class Watcher:
    """Looks at the files by name on each request, so a save by rename is seen like any other."""

    def __init__(self, spec: Path, cache: DraftCache) -> None:
        self.spec, self.cache = spec, cache
        self._lock = threading.Lock()
        self._stamps: dict[Path, Stamp] = {}
        self._attempt = BuildAttempt(None, (), ())
        self._last_good: Draft | None = None

    def state(self, known: str) -> dict[str, Any]:
        """The book is left out if it is still the one that the page knows."""
        with self._lock:
            if not self._stamps or any(_stamp(p) != old for p, old in self._stamps.items()):
                self._rebuild()
            attempt, draft = self._attempt, self._last_good
        return {
            "errors": list(map(str, attempt.errors)),
            "warnings": list(map(str, attempt.warnings)),
            "book": draft.describe() if draft and draft.id != known else None,
        }

    def _rebuild(self) -> None:
        """Files are stamped first, so that a save during the build brings on another."""
        before = {path: _stamp(path) for path in (self.spec, *self._stamps)}
        context = ParseContext()
        self._attempt = self.cache.build(self.spec, context)
        self._last_good = self._attempt.draft or self._last_good
        self._stamps = {p: before[p] if p in before else _stamp(p) for p in context.files}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino

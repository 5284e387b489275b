"""Books that are built in memory to be looked at: sketched at once, and finished meanwhile."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from puzzlebook.app.preview.turns import TURNS
from puzzlebook.book.book_sketch import BookSketch
from puzzlebook.book.building import BuiltBook, build_book
from puzzlebook.book.loading import Source, load
from puzzlebook.book.picture_export import solved_picture
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.spec.nodes import ParseContext

T = TypeVar("T")

DRAFTS_KEPT = 6  # a page that is still loading may ask for pictures of an older draft
HEAD_START = 0.3  # seconds in which the first pages are asked for, before the rest are begun
BUG = "this is a fault in puzzlebook itself; the terminal shows where"


@dataclass(frozen=True)
class Outcome:
    """What came of the whole build: a book and its PDFs, or else errors."""

    built: BuiltBook | None = None
    interior: bytes = b""
    cover: bytes | None = None
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()


class _AbandonedError(Exception):
    """Nobody wants the draft any more."""


class Draft:
    def __init__(self, draft_id: str, name: str, source: Source, context: ParseContext) -> None:
        """Raises SpecError. The context is left with the warnings and the files named."""
        self.id, self.name = draft_id, name
        self.outcome: Outcome | None = None
        self._source, self._uploads = source, context.uploads
        self._worker: threading.Thread | None = None
        self._starting, self._is_abandoned = threading.Lock(), False
        with TURNS.at_once():
            self.sketch = BookSketch.of(load(source, context))

    def finish_soon(self) -> threading.Thread:
        with self._starting:
            self._is_abandoned = False
            if not self._worker or not (self.outcome or self._worker.is_alive()):
                self._worker = threading.Timer(HEAD_START, self._finish)
                self._worker.daemon = True
                self._worker.start()
            return self._worker

    def finished(self) -> Outcome:
        while not self.outcome:
            self.finish_soon().join()
        return self.outcome

    def abandon(self) -> None:
        self._is_abandoned = True

    def page(self, number: int) -> tuple[bytes, int]:
        """A PDF, and the page's number in it. Raises LookupError if there is no such page."""
        built = self.outcome.built if self.outcome else None
        if not 1 <= number <= (built.page_count if built else len(self.sketch.pagination.pages)):
            raise LookupError
        if self.outcome and built:
            return self.outcome.interior, number
        book = self.sketch.pagination.layout.book
        space = book.printer_rules.interior_space(book.stock)
        return _pdf_of(lambda: self.sketch.page(number), space), 1

    def cover(self) -> bytes:
        if self.outcome and self.outcome.cover:
            return self.outcome.cover
        return _pdf_of(
            self.sketch.cover, self.sketch.pagination.layout.book.printer_rules.color_space
        )

    def solution(self, index: int) -> bytes:
        """One solved puzzle, of a finished book."""
        if not (built := self.finished().built):
            raise LookupError
        placement = list(built.interior.placements_of(is_answer=False).values())[index]
        return _pdf_of(lambda: solved_picture(built.puzzles[placement.plan], placement), "rgb")

    def _finish(self) -> None:
        context = ParseContext(self._uploads)
        try:
            with TURNS.when_free():
                built = build_book(self._source, context, progress=self._giving_way)
                TURNS.give_way()
                pdfs = built.interior_pdf(), built.cover_pdf()
            self.outcome = Outcome(built, *pdfs, warnings=tuple(context.warnings))
        except SpecError as error:
            self.outcome = Outcome(errors=error.problems, warnings=tuple(context.warnings))
        except _AbandonedError:
            pass
        except Exception:  # a bug, of which the page must hear, or it would wait for ever
            self.outcome = Outcome(errors=(Problem(SourcePlace("spec"), BUG),))
            raise

    def _giving_way(self, steps: Sequence[T], label: str) -> Iterator[T]:
        for step in TURNS.giving_way(steps):
            if self._is_abandoned:
                raise _AbandonedError
            yield step


def _pdf_of(draw: Callable[[], Drawing | None], space: ColorSpace) -> bytes:
    """Raises LookupError if there is no such drawing."""
    with TURNS.at_once():
        if not (drawing := draw()):
            raise LookupError
        return to_pdf([drawing], PdfOptions(space))


class DraftCache:
    """The latest drafts, by their ids."""

    def __init__(self) -> None:
        self._drafts: dict[str, Draft] = {}

    def get(self, draft_id: str) -> Draft | None:
        return self._drafts.get(draft_id)

    def keep(self, draft: Draft, instead_of: str) -> None:
        """Add a draft as the newest, and stop work on the one that it follows."""
        if instead_of != draft.id and (earlier := self.get(instead_of)):
            earlier.abandon()
        others = [other for other in self._drafts.values() if other.id != draft.id]
        for oldest in [*others, draft][:-DRAFTS_KEPT]:
            oldest.abandon()
        newest = [*others, draft][-DRAFTS_KEPT:]
        self._drafts = {kept.id: kept for kept in newest}  # replaced whole, as `get` takes no lock

"""Books that are built in memory to be looked at."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.book.building import BuiltBook, build_book
from puzzlebook.book.loading import Source
from puzzlebook.book.pages.composing import Placement
from puzzlebook.book.picture_export import solved_picture
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.errors import MOST_LISTED, Problem, SpecError
from puzzlebook.core.geometry import Box
from puzzlebook.spec.nodes import ParseContext

DRAFTS_KEPT = 6  # a page that is still loading may ask for pictures of an older draft
ID_LENGTH = 16  # hexadecimal digits

_BUILDING = threading.RLock()  # reportlab's fonts serve one document at a time


@dataclass(frozen=True)
class Draft:
    """A built book with its PDFs."""

    id: str
    name: str
    built: BuiltBook
    interior: bytes
    cover: bytes | None

    @property
    def placements(self) -> list[Placement]:
        return list(self.built.interior.placements_of(is_answer=False).values())

    def solution(self, index: int) -> tuple[bytes, float]:
        """One solved puzzle as a PDF, and that page's longer side."""
        placement = self.placements[index]
        with _BUILDING:
            picture = solved_picture(self.built.puzzles[placement.plan], placement)
            return to_pdf([picture], PdfOptions()), max(picture.width, picture.height)

    def describe(self) -> dict[str, Any]:
        """The book as data for the web page."""
        built = self.built
        first = built.interior.drawings[0]
        return {
            "id": self.id,
            "name": self.name,
            "summary": built.tally,
            "pages": built.page_count,
            "size": [first.width, first.height],
            "cover": [built.cover.width, built.cover.height] if built.cover else None,
            "mazes": [self._describe_puzzle(placement, first) for placement in self.placements],
        }

    def _describe_puzzle(self, placement: Placement, page: Drawing) -> dict[str, Any]:
        plan = placement.plan
        puzzle = self.built.puzzles[plan]
        return {
            "title": plan.full_title,
            "page": placement.page,
            "box": _as_shares(placement.box, page),
            "score": puzzle.score,
            "entry": as_yaml([puzzle.as_entry()]),
        }


@dataclass(frozen=True)
class BuildAttempt:
    """What came of a build: a draft or else errors, and any warnings."""

    draft: Draft | None
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


class DraftCache:
    """The latest drafts, by an id that changes whenever their pages do."""

    def __init__(self) -> None:
        self._drafts: dict[str, Draft] = {}

    def get(self, draft_id: str) -> Draft | None:
        return self._drafts.get(draft_id)

    def build(self, source: Source, context: ParseContext) -> BuildAttempt:
        with _BUILDING:
            try:
                built = build_book(source, context)
            except SpecError as error:
                return BuildAttempt(None, error.problems[:MOST_LISTED], tuple(context.warnings))
            interior, cover = built.interior_pdf(), built.cover_pdf()
            draft_id = hashlib.sha256(interior + (cover or b"")).hexdigest()[:ID_LENGTH]
            name = source.stem if isinstance(source, Path) else "mazes"
            draft = Draft(draft_id, name, built, interior, cover)
            self._keep(draft)
            return BuildAttempt(draft, (), tuple(context.warnings))

    def _keep(self, draft: Draft) -> None:
        """Add a draft as the newest, and drop the oldest if there are too many."""
        others = [other for other in self._drafts.values() if other.id != draft.id]
        newest = [*others, draft][-DRAFTS_KEPT:]
        self._drafts = {kept.id: kept for kept in newest}  # replaced whole, as `get` takes no lock


def _as_shares(box: Box, page: Drawing) -> list[float]:
    """A box's left, top, width and height as shares of the page, from its top left corner."""
    left, top = box.left / page.width, 1 - box.top / page.height
    return [left, top, box.width / page.width, box.height / page.height]


def as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)

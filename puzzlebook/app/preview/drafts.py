"""Books that are built in memory to be looked at."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.book.building import BuiltBook, build_book
from puzzlebook.book.exporting import solved_picture
from puzzlebook.book.loading import Source
from puzzlebook.book.pages.composing import Placement
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.errors import MOST_LISTED, Problem, SpecError
from puzzlebook.spec.nodes import ParseContext

KEPT = 6  # a page that is still loading may ask for pictures of an older draft

_BUILDING = threading.RLock()  # reportlab's fonts serve one document at a time


@dataclass(frozen=True)
class Draft:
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
        built = self.built
        first = built.interior.drawings[0]
        return {
            "id": self.id,
            "name": self.name,
            "summary": built.tally,
            "pages": built.page_count,
            "size": [first.width, first.height],
            "cover": built.cover and [built.cover.width, built.cover.height],
            "mazes": [self._puzzle(placement, first) for placement in self.placements],
        }

    def _puzzle(self, placement: Placement, page: Drawing) -> dict[str, Any]:
        plan, box = placement.plan, placement.box
        puzzle = self.built.puzzles[plan]
        across, down = page.width, page.height
        return {
            "title": plan.full_title,
            "page": placement.page,
            "box": [
                box.left / across,
                1 - box.top / down,
                box.width / across,
                box.height / down,
            ],
            "score": puzzle.score,
            "entry": as_yaml([puzzle.as_entry()]),
        }


@dataclass(frozen=True)
class BuildAttempt:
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
            mark = hashlib.sha256(interior + (cover or b"")).hexdigest()[:16]
            name = source.stem if isinstance(source, Path) else "mazes"
            draft = Draft(mark, name, built, interior, cover)
            others = [item for item in self._drafts.items() if item[0] != mark]
            self._drafts = dict([*others[1 - KEPT :], (mark, draft)])
            return BuildAttempt(draft, (), tuple(context.warnings))


def as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)

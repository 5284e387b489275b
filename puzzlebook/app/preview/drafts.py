"""Books that are built in memory to be looked at."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.book.building import Edition, make_edition
from puzzlebook.book.exporting import picture_of
from puzzlebook.book.loading import Source
from puzzlebook.book.pages.composing import Spot
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import Options, to_pdf
from puzzlebook.core.errors import MOST_LISTED, Problem, SpecError
from puzzlebook.spec.nodes import Reading

KEPT = 6  # a page that is still loading may ask for pictures of an older draft

_BUILDING = threading.RLock()  # reportlab's fonts serve one document at a time


@dataclass(frozen=True)
class Draft:
    id: str
    name: str
    edition: Edition
    interior: bytes
    cover: bytes | None

    @property
    def spots(self) -> list[Spot]:
        return list(self.edition.interior.spots_of(is_answer=False).values())

    def solution(self, index: int) -> tuple[bytes, float]:
        """One maze with its route as a PDF, and that page's longer side."""
        stage = self.spots[index].stage
        with _BUILDING:
            picture = picture_of(self.edition.scenes[stage.order], stage, stage.order.has_route)
            return to_pdf([picture], Options()), max(picture.width, picture.height)

    def describe(self) -> dict[str, Any]:
        edition = self.edition
        first = edition.interior.drawings[0]
        return {
            "id": self.id,
            "name": self.name,
            "summary": edition.tally,
            "pages": edition.page_count,
            "size": [first.width, first.height],
            "cover": edition.cover and [edition.cover.width, edition.cover.height],
            "mazes": [self._maze(spot, first) for spot in self.spots],
        }

    def _maze(self, spot: Spot, page: Drawing) -> dict[str, Any]:
        order, walls = spot.stage.order, spot.walls
        puzzle = self.edition.scenes[order].puzzle
        across, down = page.width, page.height
        return {
            "title": order.full_title,
            "page": spot.page,
            "box": [
                walls.left / across,
                1 - walls.top / down,
                walls.width / across,
                walls.height / down,
            ],
            "score": puzzle.score if order.has_route else None,
            "entry": as_yaml([puzzle.recipe.as_entry()]),
        }


@dataclass(frozen=True)
class Attempt:
    draft: Draft | None
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


class Shelf:
    """The latest drafts, by an id that changes whenever their pages do."""

    def __init__(self) -> None:
        self._drafts: dict[str, Draft] = {}

    def get(self, draft_id: str) -> Draft | None:
        return self._drafts.get(draft_id)

    def build(self, source: Source, reading: Reading) -> Attempt:
        with _BUILDING:
            try:
                edition = make_edition(source, reading)
            except SpecError as error:
                return Attempt(None, error.problems[:MOST_LISTED], tuple(reading.warnings))
            interior, cover = edition.interior_pdf(), edition.cover_pdf()
            mark = hashlib.sha256(interior + (cover or b"")).hexdigest()[:16]
            name = source.stem if isinstance(source, Path) else "mazes"
            draft = Draft(mark, name, edition, interior, cover)
            others = [item for item in self._drafts.items() if item[0] != mark]
            self._drafts = dict([*others[1 - KEPT :], (mark, draft)])
            return Attempt(draft, (), tuple(reading.warnings))


def as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)

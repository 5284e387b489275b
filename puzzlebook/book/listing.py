"""Square pictures for a shop: the cover, fans of real pages, and a page beside its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.cover import design_of, front_of
from puzzlebook.book.cover.listing_ground import listing_ground
from puzzlebook.book.cover_keys import Cover
from puzzlebook.book.pages.composing import Placement
from puzzlebook.canvas import figures
from puzzlebook.canvas.collage import Sheet, collage
from puzzlebook.canvas.marks import Clip, Drawing, Group
from puzzlebook.core.geometry import Box, Point

PIXELS = 2000
ANSWER_BORDER = 20  # points of white round an answer
ANSWERED_AT = 0.25  # of the way through the book, where answers are still easy to make out
WIDE_SHRINK = 0.85  # of the sheets of a book that is wider than it is high


class Pose(NamedTuple):
    """How a sheet lies on the ground."""

    centre: Point
    side: float  # its longer one
    turn: float


# Each from the bottom sheet up.
BEHIND_COVER = Pose((255, 420), 540, 9), Pose((745, 420), 540, -9)
COVER = Pose((500, 440), 740, 0)
FAN = Pose((255, 560), 530, 7), Pose((745, 560), 530, -7), Pose((500, 305), 540, 0)
TWO_FANS = (
    *(Pose((190, 640), 375, 5), Pose((810, 640), 375, -5), Pose((500, 655), 375, 0)),
    *(Pose((190, 240), 375, 5), Pose((810, 240), 375, -5), Pose((500, 255), 375, 0)),
)
PAGE_AND_ANSWER = Pose((295, 445), 670, 2), Pose((765, 420), 440, -3)
NAMES = ("cover", "pages", "more", "answer")


def listing_pictures(built: BuiltBook, folder: Path) -> Iterator[tuple[Path, bytes]]:
    """A picture keeps its number, even where a short book has none of those before it."""
    listing = _Listing(built)
    design = design_of(listing.cover_keys, built.layout, built.puzzles)
    for name, headline, sheets in listing.pictures():
        picture = collage(listing_ground(design, headline), sheets, PIXELS)
        yield folder / f"listing-{NAMES.index(name) + 1}-{name}.png", picture


@dataclass(frozen=True)
class _Listing:
    built: BuiltBook

    def pictures(self) -> Iterator[tuple[str, str, list[Sheet]]]:
        """Each one's name, headline and sheets."""
        built, words = self.built, self.built.layout.style.words
        count = len({plan.number for plan in built.puzzles})
        tally = words.get("listing_puzzles", "").replace("{n}", str(count)) if count > 1 else ""
        cover = Drawing(*self._trim_size, front_of(self.cover_keys, built.layout, built.puzzles))
        behind = self._laid(self._spread(len(BEHIND_COVER)), BEHIND_COVER)
        claims = " · ".join(filter(None, (tally, *self.cover_keys.badges[:1])))
        yield "cover", claims, [*behind, self._sheet(cover, COVER)._replace(space="rgb")]
        few = self._spread(len(FAN))
        many = self._spread(len(TWO_FANS), besides=few)
        if few:
            yield "pages", words.get("listing_inside", ""), self._laid(few, FAN[-len(few) :])
        if len(many) == len(TWO_FANS):
            yield "more", built.book.subtitle or built.book.title, self._laid(many, TWO_FANS)
        if pair := self._page_and_answer():
            sheets = list(map(self._sheet, pair, PAGE_AND_ANSWER))
            yield "answer", words.get("listing_answers", ""), sheets

    @property
    def cover_keys(self) -> Cover:
        """A book that has no cover is shown with the one that `cover: true` would give it."""
        return self.built.book.cover or Cover.model_construct()

    @cached_property
    def _puzzles(self) -> list[Placement]:
        """The first of each page. Those of a class set are its first pupil's."""
        placed = list(self.built.interior.placements_of(is_answer=False).values())
        own = (each for each in placed if each.plan.owner is placed[0].plan.owner)
        return [next(on_page) for _, on_page in groupby(own, key=lambda each: each.page)]

    def _spread(self, count: int, besides: Sequence[Placement] = ()) -> list[Placement]:
        """So many from all over the book, as unlike each other and those besides as may be."""
        chosen: list[Placement] = []
        total = len(self._puzzles)
        for part in range(min(count, total)):
            start, end = (total * edge // min(count, total) for edge in (part, part + 1))
            chosen.append(
                min(self._puzzles[start:end], key=partial(_likeness, [*besides, *chosen]))
            )
        return chosen

    def _page_and_answer(self) -> tuple[Drawing, Drawing] | None:
        """The answer is cut from the key's own page."""
        interior = self.built.interior
        answered = [each for each in self._puzzles if each.plan in interior.answers]
        if not answered:
            return None
        puzzle = answered[int(ANSWERED_AT * len(answered))]
        page, box = interior.answers[puzzle.plan]
        if drawn := interior.placements_of(is_answer=True).get(puzzle.plan):
            box = drawn.slot.box.moved(*self.built.layout.corner(page))
            return self._page(puzzle.page), _cut(interior.drawings[page - 1], box, ANSWER_BORDER)
        return self._page(puzzle.page), self._page(page)

    def _laid(self, puzzles: list[Placement], poses: Sequence[Pose]) -> list[Sheet]:
        pages = (self._page(puzzle.page) for puzzle in puzzles)
        return list(map(self._sheet, pages, poses))

    def _sheet(self, drawing: Drawing, pose: Pose) -> Sheet:
        book, (centre, side, turn) = self.built.book, pose
        shrink = WIDE_SHRINK if drawing.width >= drawing.height else 1
        is_grey = book.printer_rules.interior_space(book.stock) == "grey"
        return Sheet(drawing, centre, shrink * side, turn, "grey" if is_grey else "rgb")

    def _page(self, number: int) -> Drawing:
        """As it is once it has been trimmed."""
        built = self.built
        return _cut(built.interior.drawings[number - 1], built.layout.job.trim_box(number))

    @property
    def _trim_size(self) -> Point:
        trim = self.built.layout.job.trim_box(1)
        return trim.width, trim.height


def _likeness(others: list[Placement], puzzle: Placement) -> tuple[int, ...]:
    plans = [other.plan for other in others]
    return (
        puzzle in others,
        sum(plan.kind == puzzle.plan.kind for plan in plans),
        sum(plan.entry == puzzle.plan.entry for plan in plans),
        sum(plan.cast.scene == puzzle.plan.cast.scene for plan in plans),
    )


def _cut(page: Drawing, box: Box, border: float = 0) -> Drawing:
    """A part of a page, with white round it."""
    part, whole = Clip(figures.rectangle(box), page.marks), box.inset(-border)
    return Drawing(whole.width, whole.height, (Group((part,), (-whole.left, -whole.bottom)),))

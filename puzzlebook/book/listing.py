"""Square pictures for a shop: the cover, fans of real pages, and a page beside its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.cover import color_of, front_of
from puzzlebook.book.cover.design import NAVY, SUN
from puzzlebook.book.cover_keys import Cover
from puzzlebook.book.pages.composing import Placement
from puzzlebook.canvas import figures
from puzzlebook.canvas.collage import Sheet, collage
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Clip, Drawing, Fill, Group, Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box, Point, polar
from puzzlebook.text.fonts import ROUNDED

PIXELS = 2000
SQUARE = Box(0, 0, 1000, 1000)  # all lengths here are in its units
HEADLINE = Box(50, 865, 950, 965)
LARGEST_TYPE, SMALLEST_TYPE = 110, 12
GROUND_PALENESS, RAY_PALENESS, RAYS = 0.25, 0.37, 14
ANSWER_BORDER = 12  # points of its page that show round an answer

# Where each sheet lies, from the bottom one up: its centre, its longer side and its turn.
Place = tuple[Point, float, float]
BEHIND_COVER: tuple[Place, ...] = (((285, 420), 570, 10), ((715, 420), 570, -10))
COVER: Place = (500, 440), 770, 0
FAN: tuple[Place, ...] = (((275, 530), 560, 8), ((725, 530), 560, -8), ((500, 350), 610, 0))
UPPER_FAN: tuple[Place, ...] = (((190, 630), 385, 5), ((810, 630), 385, -5), ((500, 645), 385, 0))
TWO_FANS = (*UPPER_FAN, ((190, 225), 385, 5), ((810, 225), 385, -5), ((500, 240), 385, 0))
PAGE_AND_ANSWER: tuple[Place, ...] = (((335, 455), 740, 3), ((745, 290), 460, -5))
WIDE_SHRINK = 0.85  # of the sheets of a book that is wider than it is high


def listing_pictures(built: BuiltBook, folder: Path) -> Iterator[tuple[Path, bytes]]:
    for number, (name, headline, sheets) in enumerate(_Listing(built).pictures(), 1):
        ground = _ground(built, headline)
        yield folder / f"listing-{number}-{name}.png", collage(ground, sheets, PIXELS)


@dataclass(frozen=True)
class _Listing:
    built: BuiltBook

    def pictures(self) -> Iterator[tuple[str, str, list[Sheet]]]:
        """Each one's name, headline and sheets."""
        built, words = self.built, self.built.layout.style.words
        count = len({plan.number for plan in built.puzzles})
        tally = words.get("listing_puzzles", "").replace("{n}", str(count)) if count > 1 else ""
        cover = Drawing(*self._trim_size, front_of(_cover_keys(built), built.layout, built.puzzles))
        behind = self._laid(self._spread(len(BEHIND_COVER)), BEHIND_COVER)
        yield "cover", tally, [*behind, self._sheet(cover, COVER)._replace(space="rgb")]
        few, many = self._spread(len(FAN)), self._spread(len(TWO_FANS))
        if few:
            yield "pages", words.get("listing_inside", ""), self._laid(few, FAN[-len(few) :])
        if len(many) == len(TWO_FANS):
            yield "more", built.book.subtitle or built.book.title, self._laid(many, TWO_FANS)
        if pair := self._page_and_answer():
            sheets = list(map(self._sheet, pair, PAGE_AND_ANSWER))
            yield "answer", words.get("listing_answers", ""), sheets

    @cached_property
    def _puzzles(self) -> list[Placement]:
        """The first of each page. Those of a class set are its first pupil's."""
        placed = list(self.built.interior.placements_of(is_answer=False).values())
        own = (each for each in reversed(placed) if each.plan.owner is placed[0].plan.owner)
        return list({each.page: each for each in own}.values())[::-1]

    def _spread(self, count: int) -> list[Placement]:
        """So many from all over the book, and of as many kinds and scenes as it has."""
        chosen: list[Placement] = []
        total = len(self._puzzles)
        for part in range(min(count, total)):
            start, end = (total * edge // min(count, total) for edge in (part, part + 1))
            chosen.append(min(self._puzzles[start:end], key=lambda p: _likeness(p, chosen)))
        return chosen

    def _page_and_answer(self) -> tuple[Drawing, Drawing] | None:
        """The answer is cut from the key's own page."""
        interior = self.built.interior
        answered = [each for each in self._puzzles if each.plan in interior.answers]
        if not answered:
            return None
        puzzle = answered[len(answered) // 4]
        page, box = interior.answers[puzzle.plan]
        if drawn := interior.placements_of(is_answer=True).get(puzzle.plan):
            box = drawn.slot.box.moved(*self.built.layout.corner(page))
            return self._page(puzzle.page), _cut(interior.drawings[page - 1], box, ANSWER_BORDER)
        return self._page(puzzle.page), self._page(page)

    def _laid(self, puzzles: list[Placement], places: Sequence[Place]) -> list[Sheet]:
        pages = (self._page(puzzle.page) for puzzle in puzzles)
        return list(map(self._sheet, pages, places))

    def _sheet(self, drawing: Drawing, place: Place) -> Sheet:
        book, (centre, side, turn) = self.built.book, place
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


def _likeness(puzzle: Placement, others: list[Placement]) -> tuple[int, int]:
    plans = [other.plan for other in others]
    return (
        sum(plan.entry == puzzle.plan.entry for plan in plans),
        sum(plan.cast.scene == puzzle.plan.cast.scene for plan in plans),
    )


def _cut(page: Drawing, box: Box, border: float = 0) -> Drawing:
    """A part of a page, with white round it."""
    part, whole = Clip(figures.rectangle(box), page.marks), box.inset(-border)
    return Drawing(whole.width, whole.height, (Group((part,), (-whole.left, -whole.bottom)),))


def _cover_keys(built: BuiltBook) -> Cover:
    """A book that has no cover is shown with the one that `cover: true` would give it."""
    return built.book.cover or Cover.model_construct()


def _ground(built: BuiltBook, headline: str) -> Drawing:
    """Rays in a colour that goes with the cover, under the headline."""
    color = color_of(_cover_keys(built), built.layout, built.puzzles)
    corners = [polar(SQUARE.width, edge / (2 * RAYS)) for edge in range(2 * RAYS)]
    rays = (figures.polygon((0, 0), *corners[edge : edge + 2]) for edge in range(0, 2 * RAYS, 2))
    marks: Marks = (
        Fill(figures.rectangle(SQUARE), color.mixed(WHITE, GROUND_PALENESS)),
        Group(tuple(Fill(ray, color.mixed(WHITE, RAY_PALENESS)) for ray in rays), SQUARE.centre),
    )
    style = TextStyle(built.book.typeface.with_headings_in(ROUNDED), LARGEST_TYPE, True, SUN)
    place = built.book.place("subtitle", "title")
    words, _ = DisplayStyle(style, NAVY).set(headline, HEADLINE, SMALLEST_TYPE, place)
    return Drawing(SQUARE.width, SQUARE.height, marks + words)

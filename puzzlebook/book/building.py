"""The whole pipeline, in memory: from a spec to a laid-out book and its PDFs."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook.book.cover import cover_of
from puzzlebook.book.generating import Progress, Puzzle, make_puzzles
from puzzlebook.book.keys import Book
from puzzlebook.book.loading import Source, load
from puzzlebook.book.pages.booklet import folded, imposed
from puzzlebook.book.pages.composing import Pages, compose, index_of
from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.pagination import paginate
from puzzlebook.book.planning import Order, orders_of, plan
from puzzlebook.book.warnings import book_doubts
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import Options, to_pdf
from puzzlebook.core.colors import Space
from puzzlebook.core.errors import SpecError, counted
from puzzlebook.kinds.maze.drawing.renderer import Scene
from puzzlebook.kinds.maze.warnings import doubts
from puzzlebook.spec.nodes import Reading


@dataclass(frozen=True)
class Edition:
    design: Design
    scenes: dict[Order, Scene]
    interior: Pages
    key: Pages | None  # if the answers are a file of their own
    cover: Drawing | None
    is_booklet: bool
    inputs: tuple[Path, ...]

    @property
    def book(self) -> Book:
        return self.design.book

    @property
    def puzzles(self) -> list[Puzzle]:
        return [scene.puzzle for scene in self.scenes.values()]

    @property
    def page_count(self) -> int:
        return len(self.interior.drawings)

    @property
    def tally(self) -> str:
        pupils = f" for {counted(len(self.book.pupils), 'pupil')}" if self.book.pupils else ""
        return f"{counted(len(self.scenes), 'maze')}{pupils}, {counted(self.page_count, 'page')}"

    def interior_pdf(self) -> bytes:
        return self._pages_pdf(self.interior)

    def key_pdf(self) -> bytes | None:
        return self._pages_pdf(self.key) if self.key else None

    def cover_pdf(self) -> bytes | None:
        return self._pdf([self.cover], self.book.press.color_space) if self.cover else None

    def _pages_pdf(self, pages: Pages) -> bytes:
        drawings = imposed(pages.drawings) if self.is_booklet else pages.drawings
        return self._pdf(drawings, self.book.press.space(self.book.stock))

    def _pdf(self, drawings: list[Drawing], space: Space) -> bytes:
        book = self.book
        if book.press.is_shop:
            return to_pdf(drawings, Options(space))
        named = {"Title": book.title, "Author": book.author, "Subject": book.subtitle}
        metadata = tuple((name, " ".join(text.split("\n"))) for name, text in named.items())
        return to_pdf(drawings, Options(space, metadata, bookmarks=True))


def make_edition(
    source: Source,
    reading: Reading,
    key_apart: bool = False,
    booklet: bool = False,
    progress: Progress = iter,
) -> Edition:
    """Raises SpecError. Warnings are left in `reading`."""
    book = load(source, reading)
    if booklet:
        _vet_booklet(book, key_apart, reading)
    parts = plan(book)
    pagination = paginate(
        parts, Design(book, folded(book.paper) if booklet else book.paper), key_apart
    )
    if key_apart and not pagination.key:
        message = "this book has no answers to put in a file; leave out --answers-to"
        raise SpecError.at(book.place("answers", "pages"), message)
    puzzles = make_puzzles(orders_of(parts), progress)
    design, index = pagination.design, index_of(pagination, parts, puzzles)
    interior = compose(pagination.leaves, design, index)
    edition = Edition(
        design=design,
        scenes=index.scenes,
        interior=interior,
        key=compose(pagination.key, design, index) if key_apart else None,
        cover=cover_of(book.cover, design, interior, index.scenes) if book.cover else None,
        is_booklet=booklet,
        inputs=tuple(reading.files),
    )
    reading.warnings += doubts(puzzles)
    reading.warnings += book_doubts(book, pagination.leaves, interior.drawings, edition.cover)
    return edition


def _vet_booklet(book: Book, key_apart: bool, reading: Reading) -> None:
    if book.press.is_shop:
        message = "a booklet is for folding at home; set printer: home, or leave out --booklet"
        raise SpecError.at(book.place("printer"), message)
    if len(book.pupils) > 1:
        message = "all the pupils' pages would be stapled together; leave out --booklet"
        raise SpecError.at(book.place("pupils"), message)
    if book.cover:
        reading.warn(book.place("cover"), "the cover is for the full-size book, not the booklet")
    if book.is_worksheet and book.answers and not key_apart:
        message = "the answers are folded into the booklet; --answers-to keeps them apart"
        reading.warn(book.place("answers", "pages"), message)

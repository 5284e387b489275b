"""The whole pipeline, in memory: from a spec to a laid-out book and its PDFs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from puzzlebook.book.fitting import fit_book, with_scenes
from puzzlebook.book.generating import Puzzles, make_puzzles
from puzzlebook.book.loading import Source, load
from puzzlebook.book.pages.booklet import folded, imposed
from puzzlebook.book.pages.composing import ComposedPages, compose
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.pagination import Volume
from puzzlebook.book.planning import tally_of
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.book.translating import untranslated
from puzzlebook.book.warnings import book_warnings, puzzle_warnings
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.errors import SpecError
from puzzlebook.core.progress import Progress, unwatched
from puzzlebook.core.wording import counted
from puzzlebook.spec.nodes import ParseContext


@dataclass(frozen=True)
class BuiltBook:
    """A book with its puzzles generated and its pages drawn, from which the PDFs are made."""

    layout: PageLayout
    puzzles: Puzzles
    interior: ComposedPages
    key: ComposedPages | None  # if the answers are a file of their own
    cover: Drawing | None
    inputs: tuple[Path, ...]  # the files that were read, which must not be written over
    notes: tuple[str, ...]  # how its tables were read
    source: Source
    uploads: Mapping[str, bytes] | None

    def __reduce__(self) -> tuple[object, ...]:
        """A process that does not share this one's memory, as on Windows, builds it again."""
        return build_book, (
            self.source,
            ParseContext(self.uploads),
            bool(self.key),
            self.layout.is_folded,
        )

    @property
    def book(self) -> BookSpec:
        return self.layout.book

    @property
    def page_count(self) -> int:
        return len(self.interior.drawings)

    @property
    def tally(self) -> str:
        return book_tally(self.book, self.puzzles, self.page_count)

    def interior_pdf(self) -> bytes:
        return self._pages_pdf(self.interior)

    def key_pdf(self) -> bytes | None:
        return self._pages_pdf(self.key) if self.key else None

    def cover_pdf(self) -> bytes | None:
        if not self.cover:
            return None
        return self._pdf([self.cover], self.book.printer_rules.color_space)

    def _pages_pdf(self, pages: ComposedPages) -> bytes:
        volumes = map(imposed, pages.volumes) if self.layout.is_folded else pages.volumes
        drawings = [drawing for volume in volumes for drawing in volume]
        return self._pdf(drawings, self.book.printer_rules.interior_space(self.book.stock))

    def _pdf(self, drawings: list[Drawing], space: ColorSpace) -> bytes:
        """The drawings as a PDF. A print shop's has no bookmarks, nor needless metadata."""
        book, printer = self.book, self.book.printer_rules
        fields = {"Title": book.title, "Author": book.author, "Subject": book.subtitle}
        metadata = tuple((name, text.replace("\n", " ")) for name, text in fields.items())
        options = PdfOptions(
            space,
            metadata if printer.wants_pdf_x or not printer.is_shop else (),
            is_interactive=not printer.is_shop,
            has_pale_greys=not printer.is_shop,
            is_pdf_x=printer.wants_pdf_x,
        )
        return to_pdf(drawings, options)


def build_book(
    source: Source,
    context: ParseContext,
    key_apart: bool = False,
    booklet: bool = False,
    progress: Progress = unwatched,
) -> BuiltBook:
    """The book of a spec. Raises SpecError, and leaves any warnings in `context`."""
    book = load(source, context)
    if booklet:
        _check_booklet(book, key_apart, context)
    paper = folded(book.paper) if booklet else book.paper
    make = partial(make_puzzles, progress=progress)
    fitted = fit_book(PageLayout(book, paper, is_folded=booklet), key_apart, make)
    pagination, puzzles = with_scenes(fitted, key_apart), fitted.puzzles
    if key_apart and not pagination.key:
        message = "this book has no answers to put in a file; leave out --answers-to"
        raise SpecError.at(book.place("answers", "pages"), message)
    layout = pagination.layout
    interior = compose(pagination.volumes, pagination, puzzles, progress)
    built = BuiltBook(
        layout=layout,
        puzzles=puzzles,
        interior=interior,
        key=compose([Volume([], pagination.key)], pagination, puzzles) if key_apart else None,
        cover=separate_cover(layout, len(interior.drawings), puzzles),
        inputs=tuple(context.files),
        notes=tuple(context.notes),
        source=source,
        uploads=context.uploads,
    )
    context.warnings += untranslated(book, context)
    context.warnings += fitted.warnings
    context.warnings += puzzle_warnings(puzzles)
    context.warnings += book_warnings(book, pagination.pages, interior.drawings, built.cover)
    return built


def book_tally(book: BookSpec, puzzles: Puzzles, pages: int) -> str:
    """The counts of its puzzles, any pupils and its pages, in words."""
    pupils = f" for {counted(len(book.pupils), 'pupil')}" if book.pupils else ""
    return f"{tally_of(puzzles)}{pupils}, {counted(pages, 'page')}"


def separate_cover(layout: PageLayout, pages: int, puzzles: Puzzles) -> Drawing | None:
    if not layout.book.cover or layout.book.cover.inside:
        return None
    from puzzlebook.book.cover import cover_of  # slow to import

    return cover_of(layout.book.cover, layout, pages, puzzles)


def _check_booklet(book: BookSpec, key_apart: bool, context: ParseContext) -> None:
    """Raise SpecError if the book cannot be a booklet, and warn of what would surprise."""
    if book.printer_rules.is_shop:
        message = "a booklet is for folding at home; set printer: home, or leave out --booklet"
        raise SpecError.at(book.place("printer"), message)
    if book.cover and not book.cover.inside:
        context.warn(book.place("cover"), "the cover is for the full-size book, not the booklet")
    if book.format.key_is_for_teacher and book.answers and not key_apart and len(book.pupils) <= 1:
        message = "the answers are folded into the booklet; --answers-to keeps them apart"
        context.warn(book.place("answers", "pages"), message)

"""The checks that take one page at a time, and so can be shared among processors."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.pages.composing import Placement
from puzzlebook.canvas.marks import Drawing, lines_of
from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.errors import Problem
from puzzlebook.core.processes import in_parallel
from puzzlebook.core.wording import quoted
from puzzlebook.press.legibility import Reading, reading_faults
from puzzlebook.press.pdf_file import PdfFile
from puzzlebook.press.preflight import PagePreflight, page_preflight

PAGES_FOR_A_WORKER = 6  # fewer are not worth its starting


@dataclass(frozen=True)
class PageChecker:
    built: BuiltBook
    document: PdfFile
    meant: PdfFile  # a fresh build, which may be the document itself

    def every_page(self, processors: int) -> list[PagePreflight]:
        pages = self.document.pages
        return in_parallel(self.checked, pages, min(processors, len(pages) // PAGES_FOR_A_WORKER))

    def checked(self, page: int) -> PagePreflight:
        """Its preflight, with the faults of its puzzles or, if they have none, of its text."""
        interior, job = self.built.interior, self.built.book.print_job
        is_blank, faults = page_preflight(self.document, page, job, page in interior.bled)
        if is_blank or page > len(self._drawings):
            return PagePreflight(is_blank, faults)
        placements = [each for each in interior.placements if each.page == page]
        proofs = [fault for each in placements for fault in self._proof_faults(each)]
        readings = [*texts_of(self._drawings[page - 1]), *_markers_of(placements)]
        faults += proofs or reading_faults(self.document, self.meant, page, readings)
        return PagePreflight(is_blank, faults)

    @cached_property
    def _drawings(self) -> list[Drawing]:
        return self.built.interior.drawings

    def _proof_faults(self, placement: Placement) -> Iterator[Problem]:
        """The faults that a puzzle finds in its own printed pixels."""
        book, puzzle = self.built.book, self.built.puzzles[placement.plan]
        space = book.printer_rules.interior_space(book.stock)
        page = PrintedPage(partial(self.document.pixels, placement.page), space)
        if faults := ", and ".join(puzzle.verify(page, placement.slot, placement.box)):
            message = f"in {_name_of(placement)} {faults}; build the book again from this spec"
            yield self.document.fault(placement.page, message)


def texts_of(drawing: Drawing) -> list[Reading]:
    lines = ((text, box) for text, box in lines_of(drawing.marks) if box.width and box.height)
    return [
        Reading(f"the text {quoted(text)}" if text else "a picture", box) for text, box in lines
    ]


def _markers_of(placements: list[Placement]) -> Iterator[Reading]:
    for placement in placements:
        name = f"a marker of {_name_of(placement)}"
        yield from (Reading(name, box) for box in placement.markers)


def _name_of(placement: Placement) -> str:
    name = placement.plan.name
    return f"the answer to {name}" if placement.slot.is_answer else name

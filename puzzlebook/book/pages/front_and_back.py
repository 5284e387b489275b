"""The pages in front of the puzzles, and the certificate behind them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.book.pages.decoration import first_characters, framed, heroes_of, icon_row
from puzzlebook.book.pages.inserts import flowed
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.pages.puzzle_pages import name_line
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, RIGHT
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.registry import DEFAULT_KIND, ORNAMENTS


def front_matter(plans: list[PuzzlePlan], listed: int, layout: PageLayout) -> Iterator[Page]:
    """`listed` is how many lines the contents will have."""
    book = layout.book
    if book.title and book.format.has_front_matter:
        yield _title_page(plans, layout)
    if book.copyright:
        block = layout.fit(book.copyright, layout.type(10), layout.body, book.place("copyright"))
        yield Page(block.draw(layout.body.below(layout.body.bottom + block.height)), numbered=False)
    if book.dedication:
        area = layout.body.inset(layout.body.width / 8, 0).band(0.1, 0.7)
        block = layout.centred(book.dedication, layout.type(18), area, book.place("dedication"))
        yield Page(block.draw_centred(area), numbered=False, on_right=True)
    if book.belongs_to:
        yield _owner_page(plans, layout)
    if book.contents:
        yield from _contents(listed, layout)
    if book.instructions:
        yield from _instructions(plans, layout)


def certificate(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """On a leaf of its own, to be cut out."""
    if not layout.book.certificate:
        return []
    words, (marks, area) = layout.style.words, framed(layout.body, layout)
    lines = (
        (words["certificate"], layout.type(50, bold=True), 0.02, 0.16),
        (words["well_done"], layout.type(32, bold=True), 0.37, 0.46),
        (words["awarded"], layout.type(17), 0.46, 0.67),
    )
    for text, lettering, top, bottom in lines:
        band = area.band(top, bottom)
        marks += layout.centred(text, lettering, band).draw_centred(band)
    marks += (figures.icon("🏆", area.band(0.17, 0.36)),)
    marks += name_line(words["name"], area.band(0.67, 0.77), layout)
    marks += name_line(words["date"], area.band(0.77, 0.87), layout)
    marks += icon_row(heroes_of(plans) or ["⭐"] * 5, area.band(0.91, 0.99))
    return [Page(marks, heading=words["certificate"], on_right=True, numbered=False)]


def _title_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    book, (marks, area) = layout.book, framed(layout.body, layout)
    rest = area.band(0.03, 1)
    for name, lettering, share in (
        ("title", layout.type(66, bold=True), 0.3),
        ("subtitle", layout.type(21), 0.16),
    ):
        band = rest.band(0, share)  # long text takes room from the maze below
        block = layout.centred(getattr(book, name), lettering, band, book.place(name), 0.55 / share)
        marks += block.draw(rest, CENTRE)
        rest = rest.below(rest.top - block.height - 4)
    author = layout.centred(
        book.author, layout.type(19, True), area.band(0, 0.1), book.place("author"), 1.7
    )
    marks += author.draw(rest.below(rest.bottom + author.height), CENTRE)
    rest = rest.above(rest.bottom + author.height)
    if others := heroes_of(plans)[1:]:
        marks += icon_row(others, rest.band(0.85, 0.96))
        rest = rest.band(0, 0.84)
    slot = Slot(rest.band(0.05, 0.95), layout.style, is_solved=True)
    return Page(marks + ORNAMENTS.emblem(book.seed, first_characters(plans), slot), numbered=False)


def _owner_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    marks, area = framed(layout.body.band(0.2, 0.75), layout)
    heading = area.band(0.05, 0.35)
    block = layout.centred(layout.style.words["belongs_to"], layout.type(32, bold=True), heading)
    y = area.top - 0.62 * area.height
    marks += (
        *block.draw_centred(heading),
        Stroke(figures.line((area.left, y), (area.right, y)), 1),
    )
    return Page(marks + icon_row(heroes_of(plans)[::-1], area.band(0.78, 0.98)), numbered=False)


def _instructions(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    book, words = layout.book, layout.style.words
    text = book.instructions if isinstance(book.instructions, str) else words["instructions"]
    pages, rest = flowed(words["how_to_play"], text, layout, book.place("instructions"))
    if book.instructions is True:
        kind = plans[0].kind if plans else DEFAULT_KIND
        slot = Slot(rest.inset(rest.width / 12, rest.height / 12), layout.style, is_solved=True)
        picture = kind.example(book.seed, first_characters(plans), slot)
        pages[-1] = replace(pages[-1], marks=pages[-1].marks + picture)
    return [replace(page, heading="") for page in pages]


def _contents(listed: int, layout: PageLayout) -> Iterator[Page]:
    [page, *_], rest = flowed(
        layout.style.words["contents"], "", layout, layout.book.place("contents")
    )
    rows = max(1, int(rest.height / (1.5 * layout.type(15).leading)))
    frames = rest.split(1, rows, 0)
    if listed > rows:  # a long list of single puzzles
        halves = rest.split(2, 1, 30 * layout.scale)
        frames = [frame for half in halves for frame in half.split(1, rows, 0)]
    for first in range(0, max(1, listed), len(frames)):
        yield Page(page.marks, partial(_contents_lines, first, frames, layout))


def _contents_lines(first: int, frames: list[Box], layout: PageLayout, index: BookIndex) -> Marks:
    marks: Marks = ()
    for (title, page), frame in zip(index.contents[first:], frames, strict=False):
        plain = layout.type(15)
        area = frame.width - plain.width(" 0000")
        if plain.width(title) > area:
            plain = layout.style.type(plain.size * area / plain.width(title))
        if plain.width(title) > area + 0.1:
            title = plain.wrap(title, area - plain.width("…"))[0] + "…"
        y = frame.top - layout.type(15).leading
        marks += plain.line(title, (frame.left, y)) + plain.line(str(page), (frame.right, y), RIGHT)
        ends = frame.left + plain.width(title) + 8, frame.right - plain.width(str(page)) - 8
        marks += (Stroke(figures.line((ends[1], y), (min(ends), y)), 1.2, dash=(0.01, 6)),)
    return marks

"""The pages in front of the puzzles, and the certificate behind them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.book.pages.decoration import framed, parade, vignette
from puzzlebook.book.pages.inserts import flowed
from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.page import Index, Leaf
from puzzlebook.book.pages.puzzle_pages import name_line
from puzzlebook.book.planning import Order
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, RIGHT
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze import ornaments


def front_matter(orders: list[Order], listed: int, design: Design) -> Iterator[Leaf]:
    """`listed` is how many lines the contents will have."""
    book = design.book
    if book.title and not book.is_worksheet:
        yield _title_page(orders, design)
    if book.copyright:
        block = design.fit(book.copyright, design.type(10), design.body, book.place("copyright"))
        yield Leaf(block.draw(design.body.below(design.body.bottom + block.height)), numbered=False)
    if book.dedication:
        room = design.body.inset(design.body.width / 8, 0).band(0.1, 0.7)
        block = design.centred(book.dedication, design.type(18), room, book.place("dedication"))
        yield Leaf(block.draw_centred(room), numbered=False, on_right=True)
    if book.belongs_to:
        yield _owner_page(orders, design)
    if book.contents:
        yield from _contents(listed, design)
    if book.instructions:
        yield from _instructions(orders, design)


def certificate(orders: list[Order], design: Design) -> list[Leaf]:
    """On a leaf of its own, to be cut out."""
    if not design.book.certificate:
        return []
    words, (marks, room) = design.style.words, framed(design.body, design)
    lines = (
        (words["certificate"], design.type(50, bold=True), 0.02, 0.16),
        (words["well_done"], design.type(32, bold=True), 0.37, 0.46),
        (words["awarded"], design.type(17), 0.46, 0.67),
    )
    for text, lettering, top, bottom in lines:
        band = room.band(top, bottom)
        marks += design.centred(text, lettering, band).draw_centred(band)
    marks += (figures.icon("🏆", room.band(0.17, 0.36)),)
    marks += name_line(words["name"], room.band(0.67, 0.77), design)
    marks += name_line(words["date"], room.band(0.77, 0.87), design)
    marks += parade(ornaments.cast(orders) or ["⭐"] * 5, room.band(0.91, 0.99))
    return [Leaf(marks, heading=words["certificate"], on_right=True, numbered=False)]


def _title_page(orders: list[Order], design: Design) -> Leaf:
    book, (marks, room) = design.book, framed(design.body, design)
    rest = room.band(0.03, 1)
    for name, lettering, share in (
        ("title", design.type(66, bold=True), 0.3),
        ("subtitle", design.type(21), 0.16),
    ):
        band = rest.band(0, share)  # long text takes room from the maze below
        block = design.centred(getattr(book, name), lettering, band, book.place(name), 0.55 / share)
        marks += block.draw(rest, CENTRE)
        rest = rest.below(rest.top - block.height - 4)
    author = design.centred(
        book.author, design.type(19, True), room.band(0, 0.1), book.place("author"), 1.7
    )
    marks += author.draw(rest.below(rest.bottom + author.height), CENTRE)
    rest = rest.above(rest.bottom + author.height)
    if others := ornaments.cast(orders)[1:]:
        marks += parade(others, rest.band(0.85, 0.96))
        rest = rest.band(0, 0.84)
    emblem = ornaments.emblem(book.seed, ornaments.leading_markers(orders))
    return Leaf(marks + vignette(emblem, rest.band(0.05, 0.95), design), numbered=False)


def _owner_page(orders: list[Order], design: Design) -> Leaf:
    marks, room = framed(design.body.band(0.2, 0.75), design)
    heading = room.band(0.05, 0.35)
    block = design.centred(design.style.words["belongs_to"], design.type(32, bold=True), heading)
    y = room.top - 0.62 * room.height
    marks += (
        *block.draw_centred(heading),
        Stroke(figures.line((room.left, y), (room.right, y)), 1),
    )
    return Leaf(marks + parade(ornaments.cast(orders)[::-1], room.band(0.78, 0.98)), numbered=False)


def _instructions(orders: list[Order], design: Design) -> list[Leaf]:
    book, words = design.book, design.style.words
    text = book.instructions if isinstance(book.instructions, str) else words["instructions"]
    leaves, rest = flowed(words["how_to_play"], text, design, book.place("instructions"))
    if book.instructions is True:
        example = ornaments.example(book.seed, ornaments.leading_markers(orders))
        picture = vignette(example, rest.inset(rest.width / 12, rest.height / 12), design)
        leaves[-1] = replace(leaves[-1], marks=leaves[-1].marks + picture)
    return [replace(leaf, heading="") for leaf in leaves]


def _contents(listed: int, design: Design) -> Iterator[Leaf]:
    [leaf, *_], rest = flowed(
        design.style.words["contents"], "", design, design.book.place("contents")
    )
    rows = max(1, int(rest.height / (1.5 * design.type(15).leading)))
    slots = rest.split(1, rows, 0)
    if listed > rows:  # a long list of single puzzles
        halves = rest.split(2, 1, 30 * design.scale)
        slots = [slot for half in halves for slot in half.split(1, rows, 0)]
    for first in range(0, max(1, listed), len(slots)):
        yield Leaf(leaf.marks, partial(_contents_lines, first, slots, design))


def _contents_lines(first: int, slots: list[Box], design: Design, index: Index) -> Marks:
    marks: Marks = ()
    for (title, page), slot in zip(index.contents[first:], slots, strict=False):
        plain = design.type(15)
        room = slot.width - plain.width(" 0000")
        if plain.width(title) > room:
            plain = design.style.type(plain.size * room / plain.width(title))
        if plain.width(title) > room + 0.1:
            title = plain.wrap(title, room - plain.width("…"))[0] + "…"
        y = slot.top - design.type(15).leading
        marks += plain.line(title, (slot.left, y)) + plain.line(str(page), (slot.right, y), RIGHT)
        ends = slot.left + plain.width(title) + 8, slot.right - plain.width(str(page)) - 8
        marks += (Stroke(figures.line((ends[1], y), (min(ends), y)), 1.2, dash=(0.01, 6)),)
    return marks

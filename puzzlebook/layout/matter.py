"""The pages in front of the puzzles, and the certificate behind them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.drawing import figures
from puzzlebook.drawing.lettering import CENTRE, RIGHT
from puzzlebook.drawing.marks import Marks, Stroke
from puzzlebook.geometry import Box
from puzzlebook.layout.form import Form
from puzzlebook.layout.inserts import flowed
from puzzlebook.layout.leaves import Index, Leaf
from puzzlebook.layout.ornaments import framed, parade, picture_of
from puzzlebook.layout.puzzle_pages import name_line
from puzzlebook.puzzles import specimens
from puzzlebook.puzzles.orders import Order


def front_matter(orders: list[Order], listed: int, form: Form) -> Iterator[Leaf]:
    """`listed` is how many lines the contents will have."""
    book = form.book
    if book.title and not book.is_worksheet:
        yield _title_page(orders, form)
    if book.copyright:
        block = form.fit(book.copyright, form.type(10), form.body, book.place("copyright"))
        yield Leaf(block.draw(form.body.below(form.body.bottom + block.height)), numbered=False)
    if book.dedication:
        room = form.body.inset(form.body.width / 8, 0).band(0.1, 0.7)
        block = form.centred(book.dedication, form.type(18), room, book.place("dedication"))
        yield Leaf(block.draw_centred(room), numbered=False, on_right=True)
    if book.belongs_to:
        yield _owner_page(orders, form)
    if book.contents:
        yield from _contents(listed, form)
    if book.instructions:
        yield from _instructions(orders, form)


def certificate(orders: list[Order], form: Form) -> list[Leaf]:
    """On a leaf of its own, to be cut out."""
    if not form.book.certificate:
        return []
    words, (marks, room) = form.style.words, framed(form.body, form)
    lines = (
        (words["certificate"], form.type(50, bold=True), 0.02, 0.16),
        (words["well_done"], form.type(32, bold=True), 0.42, 0.52),
        (words["awarded"], form.type(17), 0.52, 0.65),
    )
    for text, lettering, top, bottom in lines:
        band = room.band(top, bottom)
        marks += form.centred(text, lettering, band).draw_centred(band)
    marks += (figures.icon("🏆", room.band(0.18, 0.4)),)
    marks += name_line(words["name"], room.band(0.65, 0.75), form)
    marks += name_line(words["date"], room.band(0.75, 0.85), form)
    marks += parade(specimens.cast(orders) or ["⭐"] * 5, room.band(0.91, 0.99))
    return [Leaf(marks, heading=words["certificate"], on_right=True, numbered=False)]


def _title_page(orders: list[Order], form: Form) -> Leaf:
    book, (marks, room) = form.book, framed(form.body, form)
    rest = room.band(0.03, 1)
    for name, lettering, share in (
        ("title", form.type(66, bold=True), 0.3),
        ("subtitle", form.type(21), 0.16),
    ):
        block = form.centred(getattr(book, name), lettering, rest.band(0, share), book.place(name))
        marks += block.draw(rest, CENTRE)
        rest = rest.below(rest.top - block.height - 4)
    author = form.centred(book.author, form.type(19, True), room.band(0, 0.1), book.place("author"))
    marks += author.draw(rest.below(rest.bottom + author.height), CENTRE)
    rest = rest.above(rest.bottom + author.height)
    if others := specimens.cast(orders)[1:]:
        marks += parade(others, rest.band(0.85, 0.96))
        rest = rest.band(0, 0.84)
    emblem = specimens.emblem(book.seed, specimens.leading_markers(orders))
    return Leaf(marks + picture_of(emblem, rest.band(0.05, 0.95), form), numbered=False)


def _owner_page(orders: list[Order], form: Form) -> Leaf:
    marks, room = framed(form.body.band(0.2, 0.75), form)
    heading = room.band(0.05, 0.35)
    block = form.centred(form.style.words["belongs_to"], form.type(32, bold=True), heading)
    y = room.top - 0.62 * room.height
    marks += (
        *block.draw_centred(heading),
        Stroke(figures.line((room.left, y), (room.right, y)), 1),
    )
    return Leaf(marks + parade(specimens.cast(orders)[::-1], room.band(0.78, 0.98)), numbered=False)


def _instructions(orders: list[Order], form: Form) -> list[Leaf]:
    book, words = form.book, form.style.words
    text = book.instructions if isinstance(book.instructions, str) else words["instructions"]
    leaves, rest = flowed(words["how_to_play"], text, form, book.place("instructions"))
    if book.instructions is True:
        example = specimens.example(book.seed, specimens.leading_markers(orders))
        picture = picture_of(example, rest.inset(rest.width / 12, rest.height / 12), form)
        leaves[-1] = replace(leaves[-1], marks=leaves[-1].marks + picture)
    return [replace(leaf, heading="") for leaf in leaves]


def _contents(listed: int, form: Form) -> Iterator[Leaf]:
    [leaf, *_], rest = flowed(form.style.words["contents"], "", form, form.book.place("contents"))
    rows = max(1, int(rest.height / (1.5 * form.type(15).leading)))
    slots = rest.split(1, rows, 0)
    if listed > rows:  # a long list of single puzzles
        halves = rest.split(2, 1, 30 * form.scale)
        slots = [slot for half in halves for slot in half.split(1, rows, 0)]
    for first in range(0, max(1, listed), len(slots)):
        yield Leaf(leaf.marks, partial(_contents_lines, first, slots, form))


def _contents_lines(first: int, slots: list[Box], form: Form, index: Index) -> Marks:
    marks: Marks = ()
    for (title, page), slot in zip(index.contents[first:], slots, strict=False):
        plain = form.type(15)
        room = slot.width - plain.width(" 0000")
        if plain.width(title) > room:
            plain = form.style.type(plain.size * room / plain.width(title))
        if plain.width(title) > room + 0.1:
            title = plain.wrap(title, room - plain.width("…"))[0] + "…"
        y = slot.top - form.type(15).leading
        marks += plain.line(title, (slot.left, y)) + plain.line(str(page), (slot.right, y), RIGHT)
        ends = slot.left + plain.width(title) + 8, slot.right - plain.width(str(page)) - 8
        marks += (Stroke(figures.line((ends[1], y), (min(ends), y)), 1.2, dash=(0.01, 6)),)
    return marks

"""Pages among the puzzles: chapters, text, the publisher's images and blanks."""

from puzzlebook.book.entries import Blank, Chapter, ImagePage, Insert, TextPage
from puzzlebook.book.pages.decoration import frieze, parade
from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.page import BLANK, Leaf
from puzzlebook.book.pages.puzzle_pages import stars_of
from puzzlebook.book.planning import Order
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, Block
from puzzlebook.canvas.marks import Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import Place
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.ornaments import cast


def insert_pages(insert: Insert, following: list[Order], design: Design) -> list[Leaf]:
    """`following` are the puzzles from here to the next chapter."""
    match insert:
        case Chapter():
            return [_chapter(insert, following, design)]
        case TextPage():
            return flowed(insert.title, insert.text, design, insert.place("title"))[0]
        case ImagePage(image=image):
            assert image
            return [Leaf((figures.icon(image, design.body),))]
        case Blank(blank=count):
            return [BLANK] * count


def flowed(title: str, text: str, design: Design, place: Place) -> tuple[list[Leaf], Box]:
    """As many pages as the text needs, and the room that is left on the last."""
    heading = design.fit(title, design.type(30, bold=True), design.body.band(0, 0.25), place)
    plain = design.type(15)
    room = design.body.below(design.body.top - heading.height - plain.size * bool(title))
    lines, marks = plain.wrap(text, room.width), heading.draw(design.body)
    leaves: list[Leaf] = []
    begin = 0
    while True:
        block = Block(plain, tuple(lines[begin : begin + int(room.height / plain.leading)]))
        leaves.append(Leaf(marks + block.draw(room), heading="" if leaves else title))
        begin += len(block.lines)
        if begin >= len(lines):
            return leaves, room.below(room.top - block.height)
        marks, room = (), design.body


def doodle_page(design: Design) -> Leaf:
    """In place of a blank, for a printer that limits those."""
    title = design.fit(
        design.style.words["doodle"], design.type(18, True), design.body.band(0, 0.2)
    )
    area = design.body.below(design.body.top - title.height - 8).inset(1)
    return Leaf((*title.draw(design.body), Stroke(figures.rectangle(area, 16), 1, Color.grey(0.5))))


def _chapter(chapter: Chapter, orders: list[Order], design: Design) -> Leaf:
    body, room = design.body, design.body.band(0.17, 0.8)
    marks = frieze(f"over {chapter.chapter}", body.band(0.02, 0.13))
    marks += frieze(f"under {chapter.chapter}", body.band(0.85, 0.96))
    bold, plain = design.type(56, bold=True), design.type(18)
    name = design.centred(chapter.chapter, bold, room.band(0, 0.36), chapter.place("chapter"))
    text = design.centred(chapter.text, plain, room.band(0, 0.33), chapter.place("text"))
    earned = sorted(stars_of(order, design) for order in orders) or [0]
    characters = cast(orders)
    above, below = 0.14 * room.height * bool(earned[-1]), 0.17 * room.height * bool(characters)
    bands = _stacked(room, [above, name.height, text.height, below], 12 * design.scale)
    if earned[-1]:
        row = bands[0].band(0.1, 0.8).fitted(5, 1)
        marks += figures.stars(row, earned[len(earned) // 2], design.style.thinnest_line)
    marks += name.draw(bands[1], CENTRE) + text.draw(bands[2], CENTRE)
    marks += parade(characters, bands[3].band(0.25, 1), most=5)
    return Leaf(marks, heading=chapter.chapter, on_right=True)


def _stacked(room: Box, heights: list[float], gap: float) -> list[Box]:
    """Bands of these heights, one under another, in the middle of the room."""
    gap = min(gap, (room.height - sum(heights)) / (len(heights) - 1))
    top = room.centre[1] + (sum(heights) + gap * (len(heights) - 1)) / 2
    bands = []
    for height in heights:
        bands.append(Box(room.left, top - height, room.right, top))
        top -= height + gap
    return bands

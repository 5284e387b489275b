"""The square on which a book is shown for sale, in the manner of its cover."""

from puzzlebook.book.cover.design import CoverDesign
from puzzlebook.canvas import figures
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Drawing, Fill, Group, Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box, polar

SQUARE = Box(0, 0, 1000, 1000)
HEADLINE = Box(50, 865, 950, 965)
LARGEST_TYPE, SMALLEST_TYPE = 110, 12
RAYS, RAY_PALENESS = 14, 0.16


def listing_ground(cover: CoverDesign, headline: str) -> Drawing:
    look = cover.listing_look
    marks: Marks = (Fill(figures.rectangle(SQUARE), look.ground),)
    if look.has_rays:
        edges = [polar(SQUARE.width, edge / (2 * RAYS)) for edge in range(2 * RAYS)]
        rays = (
            figures.polygon((0, 0), *pair) for pair in zip(edges[::2], edges[1::2], strict=True)
        )
        pale = look.ground.mixed(WHITE, RAY_PALENESS)
        marks += (Group(tuple(Fill(ray, pale) for ray in rays), SQUARE.centre),)
    lettering = DisplayStyle(TextStyle(cover.typeface, LARGEST_TYPE, True, look.ink), look.outline)
    place = cover.layout.book.place("subtitle", "title")
    words, _ = lettering.set(headline, HEADLINE, SMALLEST_TYPE, place)
    return Drawing(SQUARE.width, SQUARE.height, marks + words)

"""The pattern style's pictures: a round puzzle, and heroes on coloured discs."""

from dataclasses import replace

from puzzlebook.book.cover.design import SUN, CoverDesign
from puzzlebook.book.pages.decoration import heroes_of
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point, polar, step
from puzzlebook.kinds.interface import Slot, SolutionKeys

# The medallion's largest radius, as shares of its area's width and height, ...
RADIUS_OF_WIDTH, RADIUS_OF_HEIGHT = 0.43, 0.49
# ... and its parts, in radii.
PUZZLE_SIDE, RIM, DISC_DISTANCE, DISC_RADIUS = 1.82, 0.04, 1.12, 0.21
DISC_TURNS = (0.375, 0.875, 0.125, 0.625)  # top left, bottom right, top right, bottom left
SOLUTION_COLOR = Color(1, 0.42, 0.1)

DISC_COLORS = (
    SUN,
    Color(1, 0.62, 0.66),
    Color(0.62, 0.9, 0.5),
    Color(0.6, 0.87, 1),
    Color(1, 0.7, 0.35),
)
ICON_SIDE, DISC_PITCH = 1.35, 2.3  # in a disc's radii; the second from one centre to the next
RADIUS_IN_RIMS = 11
THINNEST_RIM, SMALLEST_DISC = 1, 8  # points, the second as a radius
LARGEST_DISC = 36  # the same at scale 1, in a row
FIRST_COLOR_IN_ROW = 2


def medallion(cover: CoverDesign, area: Box) -> Marks:
    """A round puzzle with its solution, and the book's first heroes around it."""
    centre = area.centre
    radius = min(area.width * RADIUS_OF_WIDTH, area.height * RADIUS_OF_HEIGHT)
    disc = figures.circle(centre, radius)
    marks: Marks = (Fill(disc, WHITE), Stroke(disc, RIM * radius, SUN))
    marks += _showpiece(cover, Box.at(centre, PUZZLE_SIDE * radius, PUZZLE_SIDE * radius))
    heroes = heroes_of(list(cover.puzzles))
    for index, (hero, turns) in enumerate(zip(heroes, DISC_TURNS, strict=False)):
        at = step(centre, polar(1, turns), DISC_DISTANCE * radius)
        marks += _on_disc(cover, hero, at, DISC_RADIUS * radius, index)
    return marks


def hero_row(cover: CoverDesign, footer: Box) -> Marks:
    """As many discs as fit: of the heroes that are not on the front, or else of those that are."""
    radius = min(footer.height / 2, LARGEST_DISC * cover.scale)
    if radius <= SMALLEST_DISC:
        return ()
    count, heroes = int(footer.width / (DISC_PITCH * radius)), heroes_of(list(cover.puzzles))
    marks: Marks = ()
    for index, hero in enumerate((heroes[len(DISC_TURNS) :] or heroes)[:count]):
        at = footer.left + radius * (1 + DISC_PITCH * index), footer.centre[1]
        marks += _on_disc(cover, hero, at, radius, FIRST_COLOR_IN_ROW + index)
    return marks


def _showpiece(cover: CoverDesign, box: Box) -> Marks:
    style = replace(cover.style, solution=SolutionKeys.model_construct(color=SOLUTION_COLOR))
    slot = Slot(box, style, is_solved=True)
    settings = [plan.settings for plan in cover.puzzles]
    return cover.ornaments.showpiece(cover.layout.book.seed, settings, slot, cover.dark_color)


def _on_disc(cover: CoverDesign, icon: Icon, at: Point, radius: float, color_index: int) -> Marks:
    """A user's picture may have a white background, so its disc is white too."""
    disc, side = figures.circle(at, radius), ICON_SIDE * radius
    color = DISC_COLORS[color_index % len(DISC_COLORS)] if isinstance(icon, str) else WHITE
    rim = Stroke(disc, max(THINNEST_RIM, radius / RADIUS_IN_RIMS), WHITE)
    return Fill(disc, color), rim, cover.style.icons.draw(icon, Box.at(at, side, side))

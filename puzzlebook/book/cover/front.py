"""The front cover: the titles, a medallion and the author."""

from dataclasses import replace

from puzzlebook.book.cover.badges import badge
from puzzlebook.book.cover.design import SUN, CoverDesign, CoverText
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, polar, step
from puzzlebook.kinds.interface import Slot, SolutionKeys
from puzzlebook.kinds.registry import ORNAMENTS

TITLE = CoverText(FontSize(92, bold=True), WHITE, share=0.3)
SUBTITLE = CoverText(FontSize(25, bold=True), SUN, share=0.1)
AUTHOR = CoverText(FontSize(22, bold=True), WHITE, share=0.07)
TALLER_IF_WIDE = 1.8  # times the titles' shares, when the medallion stands beside them

# In points at scale 1: the titles' panel, ...
PADDING, TITLE_GAP, PANEL_RADIUS, PANEL_GAP = 18, 4, 28, 14
PANEL_FOOT = 26  # the height that it has beyond its top padding and its text
# ... and the author's pill.
PILL_PADDING_X, PILL_PADDING_Y, PILL_RADIUS, PILL_GAP = 18, 7, 18, 12

# The medallion's largest radius, as shares of its area's width and height, ...
RADIUS_OF_WIDTH, RADIUS_OF_HEIGHT = 0.43, 0.49
# ... and its parts, in radii.
PUZZLE_SIDE, RIM, BADGE_DISTANCE, BADGE_RADIUS = 1.82, 0.04, 1.12, 0.21
BADGE_TURNS = (0.375, 0.875, 0.125, 0.625)  # top left, bottom right, top right, bottom left
SOLUTION_COLOR = Color(1, 0.42, 0.1)


def draw_front(cover: CoverDesign) -> Marks:
    """The words, and a medallion unless the front has the publisher's art."""
    book, scale = cover.layout.book, cover.layout.scale
    area, beside = cover.halves(cover.inside_margins(cover.geometry.front))
    inner = area.inset(PADDING * scale)
    taller = TALLER_IF_WIDE if beside else 1
    title = cover.fit(book.title, TITLE, inner, book.place("title"), taller)
    subtitle = cover.fit(book.subtitle, SUBTITLE, inner, book.place("subtitle"), taller)
    author = cover.fit(book.author, AUTHOR, inner, book.place("author"))

    marks: Marks = ()
    if title.lines or subtitle.lines:
        title_bottom = inner.top - title.height
        panel = area.above(title_bottom - subtitle.height - PANEL_FOOT * scale)
        marks += (cover.panel(panel, PANEL_RADIUS), *title.draw(inner, CENTRE))
        marks += subtitle.draw(inner.below(title_bottom - TITLE_GAP * scale), CENTRE)
        area = area.below(panel.bottom - PANEL_GAP * scale)
    if author.lines:
        pill = _pill(author, area, scale)
        marks += (cover.panel(pill, PILL_RADIUS), *author.draw_centred(pill))
        area = area.above(pill.top + PILL_GAP * scale)
    if cover.keys.image:
        return marks
    return _medallion(cover, beside or area) + marks


def _pill(author: TextBlock, area: Box, scale: float) -> Box:
    """The box round the author's name, at the bottom of the area."""
    width = author.width + 2 * PILL_PADDING_X * scale
    height = author.height + 2 * PILL_PADDING_Y * scale
    return Box.at((area.centre[0], area.bottom + height / 2), width, height)


def _medallion(cover: CoverDesign, area: Box) -> Marks:
    """A round puzzle with its solution, and the book's first heroes around it."""
    centre = area.centre
    radius = min(area.width * RADIUS_OF_WIDTH, area.height * RADIUS_OF_HEIGHT)
    disc = figures.circle(centre, radius)
    marks: Marks = (Fill(disc, WHITE), Stroke(disc, RIM * radius, SUN))
    marks += _showpiece(cover, Box.at(centre, PUZZLE_SIDE * radius, PUZZLE_SIDE * radius))
    for index, (hero, turns) in enumerate(zip(cover.heroes, BADGE_TURNS, strict=False)):
        at = step(centre, polar(1, turns), BADGE_DISTANCE * radius)
        marks += badge(hero, at, BADGE_RADIUS * radius, index)
    return marks


def _showpiece(cover: CoverDesign, box: Box) -> Marks:
    style = replace(cover.layout.style, solution=SolutionKeys.model_construct(color=SOLUTION_COLOR))
    slot = Slot(box, style, is_solved=True)
    settings = [plan.settings for plan in cover.puzzles]
    return ORNAMENTS.showpiece(cover.layout.book.seed, settings, slot, cover.dark_color)

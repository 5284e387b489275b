"""The page that opens a chapter."""

from puzzlebook.book.insert_entries import Chapter
from puzzlebook.book.pages.decoration import frieze, heroes_of, icon_row, ornaments_of
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.puzzle_pages import median_stars, stars_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.core.geometry import Box

NAME_TYPE = FontSize(56, bold=True)
TEXT_TYPE = FontSize(18)

# As shares of a height, from the top: of the page's body, ...
TOP_FRIEZE_BAND, MIDDLE_BAND, BOTTOM_FRIEZE_BAND = (0.02, 0.13), (0.17, 0.8), (0.85, 0.96)
# ... of its middle, where the stars, name, text and heroes each have a row, ...
NAME_BAND, TEXT_BAND = (0, 0.36), (0, 0.33)
STARS_ROW, HEROES_ROW = 0.14, 0.17
# ... and of those rows.
STARS_BAND, HEROES_BAND = (0.1, 0.8), (0.25, 1)

ROW_GAP = 12  # points at scale 1
MOST_HEROES = 5


def chapter_page(chapter: Chapter, plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The chapter's name and text between two friezes, with its puzzles' stars and heroes."""
    body = layout.body
    marks = frieze(ornaments_of(plans), f"over {chapter.chapter}", body.band(*TOP_FRIEZE_BAND))
    marks += frieze(ornaments_of(plans), f"under {chapter.chapter}", body.band(*BOTTOM_FRIEZE_BAND))

    area = body.band(*MIDDLE_BAND)
    name = layout.centred(
        chapter.chapter, layout.type(NAME_TYPE), area.band(*NAME_BAND), chapter.place("chapter")
    )
    text = layout.centred(
        chapter.text, layout.type(TEXT_TYPE), area.band(*TEXT_BAND), chapter.place("text")
    )
    stars = [stars_of(plan, layout) for plan in plans]
    heroes = heroes_of(plans)
    stars_height = STARS_ROW * area.height if any(stars) else 0
    heroes_height = HEROES_ROW * area.height if heroes else 0
    heights = [stars_height, name.height, text.height, heroes_height]
    stars_row, name_row, text_row, heroes_row = _stacked(area, heights, ROW_GAP * layout.scale)

    if any(stars):
        box = stars_row.band(*STARS_BAND).fitted(figures.STARS_IN_A_RATING, 1)
        marks += figures.rating(box, median_stars(plans, layout), layout.style.thinnest_line)
    marks += name.draw(name_row, CENTRE) + text.draw(text_row, CENTRE)
    marks += icon_row(heroes, heroes_row.band(*HEROES_BAND), layout, MOST_HEROES)
    return Page(marks, heading=chapter.chapter, on_right=True)


def _stacked(area: Box, heights: list[float], gap: float) -> list[Box]:
    """Rows of these heights, one under another, in the middle of the area."""
    gap_count = len(heights) - 1
    gap = min(gap, (area.height - sum(heights)) / gap_count)
    top = area.centre[1] + (sum(heights) + gap * gap_count) / 2
    rows = []
    for height in heights:
        rows.append(Box(area.left, top - height, area.right, top))
        top -= height + gap
    return rows

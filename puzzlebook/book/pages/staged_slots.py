"""The headings and slots of puzzles that stand on art."""

from dataclasses import replace

from puzzlebook.art.scene import Scene
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.panel_headings import PanelHeading
from puzzlebook.book.pages.panels import PanelStyle
from puzzlebook.book.pages.puzzle_pages import page_header
from puzzlebook.book.pages.scenery import palette_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot, Staging

SMALLEST_HERO = 0.1  # as a share of its frame's size

VERGE = 0.15  # as a share of a hero's size, the ground that is kept free under a heading

CARD_PADDING = 10  # points at scale 1


def header_on_art(plans: list[PuzzlePlan], layout: PageLayout) -> tuple[Marks, Box]:
    """A worksheet's header, on a panel if art runs behind it, and the area under it."""
    if not (layout.book.bleeds and layout.book.format.has_name_lines):
        return page_header(plans, layout)
    body, padding = layout.body, CARD_PADDING * layout.scale
    marks, area = page_header(plans, replace(layout, own_body=body.inset(padding, 0)))
    panel = panels_in(plans[0].cast.scene, layout).panel(body.above(area.top - padding / 2))
    return panel + marks, body.below(area.top - padding)


def headed_slots(
    plans: list[PuzzlePlan], frames: list[Box], stagings: list[Staging], layout: PageLayout
) -> tuple[Marks, dict[PuzzlePlan, Slot]]:
    headings = [
        PanelHeading(plan, plan.caption or plan.cast.caption, frame, layout, staging.palette)
        for plan, frame, staging in zip(plans, frames, stagings, strict=False)
    ]
    tallest = max(heading.height for heading in headings)
    slots = {}
    for plan, frame, staging in zip(plans, frames, stagings, strict=False):
        size = staging.size or SMALLEST_HERO * frame.nominal_size
        is_bare = staging.size and not staging.hero
        box = frame.below(frame.top - tallest - VERGE * size)
        box = box.inset(VERGE * size) if is_bare else box
        slots[plan] = plan.slot(box, layout.style, staging)
    return tuple(mark for heading in headings for mark in heading.draw()), slots


def panels_in(scene: Scene | None, layout: PageLayout) -> PanelStyle:
    return PanelStyle(palette_of(scene, layout.style.icons), layout.scale)

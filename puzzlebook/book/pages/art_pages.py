"""Pages of puzzles that stand in a scene, or on the user's own background."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import log, sqrt

from puzzlebook.art.scene import BLACK_AND_WHITE, Scene
from puzzlebook.book.pages.art_frames import art_frame, within_frame
from puzzlebook.book.pages.backgrounds import background_art
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.panel_headings import PanelHeading
from puzzlebook.book.pages.panels import PanelStyle
from puzzlebook.book.pages.puzzle_pages import page_header, puzzle_page
from puzzlebook.book.pages.scenery import Scenery, palette_of, staging_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Marks
from puzzlebook.canvas.pictures import Picture, average_color
from puzzlebook.core.errors import SpecError
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot, Staging
from puzzlebook.spec.values import LEVELS, ONE_LEVEL

# A hero's size, as a share of its frame's, beside the easiest puzzles and the hardest.
LARGEST_HERO, SMALLEST_HERO = 0.175, 0.1
FEW_CELLS, MANY_CELLS = 60, 1800  # that count as the easiest and the hardest
GIVING_WAY = (1, 0.8, 0.62, 0.45)  # the shares of that size that are tried in turn
UNIT = 0.175  # what the props are sized by: this share of the mean of a frame's and the page's size

# As shares of a hero's size, the ground that is kept free under a heading, ...
VERGE = 0.06
BARE_VERGE = 0.6  # ... and above and below a puzzle that has no hero, to show the scene in

CARD_PADDING = 10  # points round a page that has no room for a scene's characters


def art_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The page with as much of its scene as leaves its puzzles the room that they need."""
    if background := plans[0].cast.background:
        return _background_page(plans, background, replace(layout, shows_scenes=False))
    bare = puzzle_page(plans, replace(layout, shows_scenes=False))
    scene = plans[0].cast.scene
    if not layout.shows_scenes:
        return bare
    for make in _attempts(plans, scene, layout):
        with suppress(SpecError):  # its text may not fit a panel
            if _is_comfortable(page := make()):
                return page
    return _on_card(bare, plans, scene, layout)


def scene_page(
    plans: list[PuzzlePlan], frames: list[Box], share: float, layout: PageLayout
) -> Page:
    """The puzzles in the first one's scene, with heroes that have a share of their full size."""
    scene, icons = plans[0].cast.scene, layout.style.icons
    assert scene
    size = share * min(map(_hero_share, plans)) * frames[0].nominal_size
    stagings = [staging_of(scene, icons, plan.cast.hero, plan.cast.goal, size) for plan in plans]
    marks, slots = _headed_slots(plans, frames, stagings, layout)
    unit = UNIT * sqrt(frames[0].nominal_size * frames[0].union(*frames).nominal_size)
    scene = scene.without({icon for plan in plans for icon in plan.settings.pictures})
    return Page(marks, slots=slots, art=Scenery(scene, icons, _seed(plans, layout), unit))


def _attempts(
    plans: list[PuzzlePlan], scene: Scene | None, layout: PageLayout
) -> Iterator[Callable[[], Page]]:
    if scene:
        yield from (partial(_whole_scene_page, plans, share, layout) for share in GIVING_WAY)
    yield lambda: _on_card(puzzle_page(plans, layout), plans, scene, layout)


def _whole_scene_page(plans: list[PuzzlePlan], share: float, layout: PageLayout) -> Page:
    header, area = _header(plans, layout)
    frames = layout.frames(within_frame(area, layout), plans[0].keys.per_page)
    page = scene_page(plans, frames, share, layout)
    return replace(page, marks=header + page.marks, art_box=area)


def _background_page(plans: list[PuzzlePlan], picture: Picture, layout: PageLayout) -> Page:
    header, art_box = _header(plans, layout)
    area = within_frame(art_box, layout)
    if shares := plans[0].keys.area:
        area = area.within(_area_on(picture, shares, art_box, layout))
        if min(area.width, area.height) < layout.smallest_body:
            message = "too little of this area lies within the page's margins; make it larger"
            raise SpecError.at(plans[0].keys.place("area"), message)
    ground = average_color(picture)
    stagings = [Staging(BLACK_AND_WHITE, ground, plan.cast.hero, plan.cast.goal) for plan in plans]
    marks, slots = _headed_slots(
        plans, layout.frames(area, plans[0].keys.per_page), stagings, layout
    )
    return Page(header + marks, slots=slots, art=background_art(picture), art_box=art_box)


def _area_on(picture: Picture, shares: Box, art_box: Box, layout: PageLayout) -> Box:
    """The part of the picture that the shares mean, whichever side the page falls on."""
    frames = (art_frame(art_box, number, layout).box for number in (1, 2))
    right, left = (frame.filled(picture.width, picture.height).part(shares) for frame in frames)
    return right.within(left)


def _header(plans: list[PuzzlePlan], layout: PageLayout) -> tuple[Marks, Box]:
    """A worksheet's header, on a panel if art runs behind it, and the area under it."""
    if not (layout.book.bleeds and layout.book.format.has_name_lines):
        return page_header(plans, layout)
    body, padding = layout.body, CARD_PADDING * layout.scale
    marks, area = page_header(plans, replace(layout, own_body=body.inset(padding, 0)))
    panel = _panels(plans[0].cast.scene, layout).panel(body.above(area.top - padding / 2))
    return panel + marks, body.below(area.top - padding)


def _headed_slots(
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
        box = box.inset(VERGE * size, BARE_VERGE * size) if is_bare else box
        slots[plan] = plan.slot(box, layout.style, staging)
    return tuple(mark for heading in headings for mark in heading.draw()), slots


def _hero_share(plan: PuzzlePlan) -> float:
    by_level = ((plan.settings.level or 0) / ONE_LEVEL - 1) / (len(LEVELS) - 1)
    by_cells = log(plan.settings.cells / FEW_CELLS) / log(MANY_CELLS / FEW_CELLS)
    hardness = min(1, max(0, by_level, by_cells))
    return LARGEST_HERO + sqrt(hardness) * (SMALLEST_HERO - LARGEST_HERO)


def _is_comfortable(page: Page) -> bool:
    return all(
        min(slot.box.width, slot.box.height) > 0 and plan.settings.is_comfortable(slot)
        for plan, slot in page.slots.items()
    )


def _on_card(page: Page, plans: list[PuzzlePlan], scene: Scene | None, layout: PageLayout) -> Page:
    """A plain page, with the scene in its margins if art may run there."""
    if not (scene and layout.book.bleeds):
        return page
    body = layout.body
    card = _panels(scene, layout).panel(body.inset(-CARD_PADDING * layout.scale))
    unit = UNIT * body.nominal_size
    art = Scenery(scene._replace(props=()), layout.style.icons, _seed(plans, layout), unit)
    return replace(page, marks=card + page.marks, art=art)


def _panels(scene: Scene | None, layout: PageLayout) -> PanelStyle:
    return PanelStyle(palette_of(scene, layout.style.icons), layout.scale)


def _seed(plans: list[PuzzlePlan], layout: PageLayout) -> object:
    return layout.book.seed, plans[0].number, plans[0].pupil

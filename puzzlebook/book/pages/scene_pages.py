"""Pages of puzzles in a book with scenes."""

from contextlib import suppress
from dataclasses import replace
from math import inf, log, sqrt

from puzzlebook.art.scene import HORIZON, Figure, Prop, Scene, looks_like
from puzzlebook.book.pages.art_frames import within_frame
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.puzzle_pages import puzzle_page
from puzzlebook.book.pages.scenery import Scenery, staging_of
from puzzlebook.book.pages.staged_slots import (
    CARD_PADDING,
    SMALLEST_HERO,
    headed_slots,
    header_on_art,
    panels_in,
)
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.core.errors import SpecError
from puzzlebook.spec.values import LEVELS, ONE_LEVEL

LARGEST_HERO = 0.175  # as a share of its frame's size, beside the easiest puzzles
FEW_CELLS, MANY_CELLS = 60, 1800  # that count as the easiest and the hardest
GIVING_WAY = (1, 0.8, 0.62, 0.45)  # the shares of a hero's size that are tried in turn
FOREGROUND = 0.9  # of a hero's size, for the ground that shows under puzzles that have none
UNDER_GOAL = 0.14  # the same, or a goal could seem to stand on the page's number
UNDER_SWIMMER = 0.4  # the same under one that swims or flies, or it would seem to lie there
GUEST_SIZE = 0.9  # as a share of that ground's height
UNIT = 0.175  # what props are sized by: this share of the mean of a frame's and the page's size
UNIT_BESIDE_BUILDING = 0.56  # the most, as a share of the size that its scene gives a goal


def scene_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The page with as much of its scene, if it has one, as leaves its puzzles room to spare."""
    scene = plans[0].cast.scene
    if scene:
        scene = _without_lookalikes(scene, plans)
    with suppress(SpecError):  # its text may not fit a panel
        for share in GIVING_WAY:
            if scene and _is_comfortable(page := _in_scene(plans, scene, share, layout)):
                return page
    with suppress(SpecError):  # or the scenes' type
        if _is_comfortable(page := puzzle_page(plans, layout)):
            return _on_card(page, plans, scene, layout)
    return _on_card(puzzle_page(plans, replace(layout, shows_scenes=False)), plans, scene, layout)


def _without_lookalikes(scene: Scene, plans: list[PuzzlePlan]) -> Scene:
    """A fir-shaped maze may stand among firs, but one small castle by a giant one looks a toy."""
    scene = scene.without({icon for plan in plans for icon in plan.cast.shunned})
    outlines = {icon for plan in plans if (icon := plan.settings.outline_picture)}
    return scene._replace(props=scene.without(outlines).props)


def _in_scene(plans: list[PuzzlePlan], scene: Scene, share: float, layout: PageLayout) -> Page:
    """The puzzles in their scene, with heroes that have a share of their full size."""
    icons = layout.style.icons
    header, area = header_on_art(plans, layout)
    inside, hero_share = within_frame(area, layout), share * min(map(_hero_share, plans))
    foreground = _ground_under(plans, scene) * hero_share * inside.nominal_size
    frames = layout.frames(inside.above(inside.bottom + foreground), plans[0].keys.per_page)
    size = hero_share * frames[0].nominal_size
    stagings = [staging_of(scene, icons, plan.cast.hero, plan.cast.goal, size) for plan in plans]
    marks, slots = headed_slots(plans, frames, stagings, layout)
    unit = UNIT * sqrt(frames[0].nominal_size * area.nominal_size)
    unit = min(unit, _unit_beside_buildings(scene, plans, size))
    guests = _guests(scene, plans, GUEST_SIZE * foreground / unit)
    scene = scene if guests else _to_scale(scene, plans, size / unit)
    art = Scenery(scene, icons, _seed(plans, layout), unit, guests=guests)
    return Page(header + marks, slots=slots, art=art, art_box=area)


def _buildings(scene: Scene, plans: list[PuzzlePlan]) -> list[Figure]:
    """Those that are goals, on land."""
    goals = (plan.cast.goal for plan in plans if not scene.is_open)
    return [goal for goal in goals if goal and goal.is_large]


def _unit_beside_buildings(scene: Scene, plans: list[PuzzlePlan], hero_size: float) -> float:
    """The largest at which no tree makes a toy of one."""
    sizes = (goal.size * hero_size for goal in _buildings(scene, plans))
    return UNIT_BESIDE_BUILDING * min(sizes, default=inf)


def _to_scale(scene: Scene, plans: list[PuzzlePlan], hero_share: float) -> Scene:
    """Props give way with the heroes, or a well would be as tall as a castle.

    A house on the horizon would seem as large as a goal's, so then it has none.
    """
    if _buildings(scene, plans):
        scene = scene.without_props_at(HORIZON)
    return scene.giving_way(sqrt(min(1, hero_share)))


def _ground_under(plans: list[PuzzlePlan], scene: Scene) -> float:
    """How much of it shows, as a share of a hero's size."""
    if plans[0].keys.per_page == 1 and not plans[0].cast.hero:
        return FOREGROUND
    return UNDER_SWIMMER if scene.is_open else UNDER_GOAL


def _guests(scene: Scene, plans: list[PuzzlePlan], size: float) -> tuple[Prop, ...]:
    """One of the scene's heroes, to stand in front of a lone puzzle that has no place for one."""
    plan = plans[0]
    heroes = [hero for hero in scene.bystanders if not looks_like(hero.icon, plan.cast.shunned)]
    if plan.settings.has_ends or plan.keys.per_page > 1 or not heroes:
        return ()
    return (scene.guest(heroes[plan.number % len(heroes)], size),)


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
    card = panels_in(scene, layout).panel(body.inset(-CARD_PADDING * layout.scale))
    unit = UNIT * body.nominal_size
    art = Scenery(scene._replace(props=()), layout.style.icons, _seed(plans, layout), unit)
    return replace(page, marks=card + page.marks, art=art)


def _seed(plans: list[PuzzlePlan], layout: PageLayout) -> object:
    return layout.book.seed, plans[0].number, plans[0].pupil

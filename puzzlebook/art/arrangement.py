"""Where each part of a scene goes, round whatever a page holds."""

from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.border import border_in
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.giants import Giant
from puzzlebook.art.groves import distant_plants, groves_in
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.plants import Plant, Planting
from puzzlebook.art.props import Arranger, Placed
from puzzlebook.art.scene import FOOT, HORIZON, MIDDLE, SKY, Figure, Prop, Scene, Specks
from puzzlebook.art.shadows import giants_shadows
from puzzlebook.art.specks import SPECKS
from puzzlebook.art.vacancies import Vacancies
from puzzlebook.art.verges import Verge, verges_under
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
CHARACTER_CLEARANCE, FLYING_HEIGHT = 0.22, 0.25
UNDER_TITLE, BEHIND_TITLE = 0.1, 0.14  # from a title's foot: down to a skyline, up to a horizon
LEAST_SKY = 0.34  # between a horizon and a title
TIP = 0.3  # of a distant plant, on which a prop would seem to balance

BORDER_CLEARANCE = 1.25  # times that of a prop
SMALLEST_UNIT_FOR_SPECKS = 48  # points; in a smaller scene they would look like dirt


class Shown(NamedTuple):
    """What a page holds."""

    marks: Marks
    characters: list[tuple[Figure, Box]]  # among those marks
    giants: list[Giant]
    guests: tuple[Prop, ...]  # that are placed before the scene's own props
    kept_clear: list[Box]  # of props, besides
    nooks: list[Box]  # in which small gaps are to be filled
    paths: list[tuple[Point, ...]]  # the outlines of those that are to be painted on the ground

    @property
    def reserved_boxes(self) -> list[Box]:
        return [*self.kept_clear, *(box for _, box in self.characters)]


class Plants(NamedTuple):
    """Each from the back to the front."""

    border: tuple[Plant, ...] = ()
    groves: tuple[Plant, ...] = ()
    distant: tuple[Plant, ...] = ()  # seen only as silhouettes, so they may lie behind the others
    verges: tuple[Verge, ...] = ()  # ground of the foreground's colour, under the border

    @property
    def near(self) -> tuple[Plant, ...]:
        return self.border + self.groves


class Arrangement(NamedTuple):
    backdrop: Backdrop
    plants: Plants
    props: list[Placed]
    specks: list[tuple[Specks, list[Box]]]


def arrange(scene: Scene, stage: Stage, shown: Shown, icons: IconPainter, rng: Rng) -> Arrangement:
    """Places guests, props of the horizon and the foot, plants, the other props, and specks.

    Each gets what the earlier ones leave.
    """
    grid = PixelGrid(stage.frame)
    inked = grid.under(shown.marks)
    stage = _clear_of_titles(stage, shown, grid, inked)
    if shown.paths:
        inked |= grid.under(tuple(Fill(figures.polygon(*path)) for path in shown.paths))
    airspaces = [*(_airspace(*each, stage) for each in shown.characters), *shown.kept_clear]
    backdrop = Backdrop.of(scene, stage, rng, airspaces)
    kept_clear = grid.in_boxes(_kept_clear(airspaces, shown.giants, stage))
    vacancies = Vacancies(stage, grid, grid.grown(inked, stage.clearance) | kept_clear, rng)
    arranger = Arranger(scene, stage, backdrop, grid, vacancies, icons, rng)

    props = list(arranger.props(shown.guests))
    arranger.keep_props_from(shown.reserved_boxes)
    arranger.keep_miniatures_from(box for _, box in shown.characters)
    sky = scene.props_at(SKY)  # the first of them is worth more than a tree
    props += arranger.props((*scene.props_at(HORIZON, FOOT), *sky[:1]))

    plants = Plants()
    if scene.border:
        near_ink = grid.grown(inked, BORDER_CLEARANCE * stage.clearance)
        planting = Planting(scene.border, stage, backdrop, icons, rng)
        plants = _plants(planting, grid, near_ink, vacancies.taken, arranger)

    props += arranger.props(sky[1:])
    props += _middle_props(scene, shown, plants, arranger)
    if not scene.is_open:  # between two towers, a tuft of grass would seem to hover
        arranger.reserve(giant.box for giant in shown.giants)
    specks = scene.specks if stage.unit >= SMALLEST_UNIT_FOR_SPECKS else ()
    return Arrangement(backdrop, plants, props, _scattered(specks, plants, arranger))


def _kept_clear(airspaces: list[Box], giants: list[Giant], stage: Stage) -> list[Box]:
    round_characters = (box.inset(-CHARACTER_CLEARANCE * stage.unit) for box in airspaces)
    shadows = (box.inset(-stage.clearance) for box in giants_shadows(giants, stage))
    return [*round_characters, *shadows]


def _middle_props(scene: Scene, shown: Shown, plants: Plants, arranger: Arranger) -> list[Placed]:
    wanted = scene.props_at(MIDDLE)
    among_plants = arranger.props_among([plant.box for plant in plants.near], wanted)
    return [*among_plants, *arranger.in_nooks(wanted, shown.nooks)]


def _scattered(
    specks: tuple[Specks, ...], plants: Plants, arranger: Arranger
) -> list[tuple[Specks, list[Box]]]:
    arranger.reserve(plant.box for plant in plants.distant)
    return [(each, list(arranger.specks(SPECKS[each.shape], each.place))) for each in specks]


def _plants(
    planting: Planting, grid: PixelGrid, near_ink: int, taken: int, arranger: Arranger
) -> Plants:
    """Groves fill the bare ground of a scene, and distant plants its open water or sky."""
    margins = grid.margins(taken | near_ink)
    border = tuple(border_in(margins, planting))
    arranger.reserve(plant.box for plant in border)
    if planting.backdrop.is_open:
        return Plants(border, distant=_distant(planting, grid, near_ink, arranger))
    groves = tuple(groves_in(arranger.rooms_for_groves(), planting))
    verges = verges_under(border, margins, planting.backdrop, planting.stage)
    return Plants(border, groves, verges=verges)


def _distant(
    planting: Planting, grid: PixelGrid, near_ink: int, arranger: Arranger
) -> tuple[Plant, ...]:
    if not planting.may_overlap:  # in line art a silhouette would look like a smudge
        return ()
    distant = tuple(distant_plants(planting, grid.margins(near_ink)))
    arranger.reserve(box.above(box.top - TIP * planting.stage.unit) for _, box in distant)
    return distant


def _airspace(figure: Figure, box: Box, stage: Stage) -> Box:
    """A character's box, with the air under one that flies."""
    return box.above(box.bottom - FLYING_HEIGHT * stage.unit) if figure.flies else box


def _clear_of_titles(stage: Stage, shown: Shown, grid: PixelGrid, inked: int) -> Stage:
    """The skyline keeps under a title, or else the horizon runs behind it. Neither grazes it."""
    titles = inked & grid.in_box(stage.frame.above(stage.horizon))
    for box in (*shown.reserved_boxes, *(giant.box for giant in shown.giants)):
        titles &= ~grid.in_box(box.inset(-stage.clearance))
    if not titles:
        return stage
    foot = grid.lowest(titles)
    if foot < stage.horizon + LEAST_SKY * stage.unit:
        return stage._replace(horizon=foot + BEHIND_TITLE * stage.unit)
    return stage._replace(skyline=foot - UNDER_TITLE * stage.unit)

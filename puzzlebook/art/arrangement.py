"""Where each part of a scene goes, round whatever a page holds."""

from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.border import border_in
from puzzlebook.art.free_space import Margins, PixelGrid
from puzzlebook.art.groves import distant_plants, groves_in
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.plants import Plant, Planting
from puzzlebook.art.props import Arranger, Placed
from puzzlebook.art.scene import MIDDLE, Figure, Giant, Prop, Scene, Specks
from puzzlebook.art.specks import SPECKS
from puzzlebook.art.undergrowth import undergrowth, widened
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
CHARACTER_CLEARANCE, FLYING_HEIGHT = 0.13, 0.25
GRAZING, BEHIND_TITLE = 0.16, 0.14  # under a title's foot, and over it
TIP = 0.3  # of a distant plant, on which a prop would seem to balance
GIANTS_SHADOW = (0.5, 0.4)  # how much wider it is than the feet, and its height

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

    @property
    def reserved_boxes(self) -> list[Box]:
        return [*self.kept_clear, *(box for _, box in self.characters)]


class Plants(NamedTuple):
    """Each from the back to the front."""

    border: tuple[Plant, ...] = ()
    groves: tuple[Plant, ...] = ()
    distant: tuple[Plant, ...] = ()  # seen only as silhouettes, so they may lie behind anything
    undergrowth: tuple[Box, ...] = ()  # ovals of the foreground's colour, under them

    @property
    def near(self) -> tuple[Plant, ...]:
        return self.border + self.groves


class Arrangement(NamedTuple):
    backdrop: Backdrop
    plants: Plants
    props: list[Placed]
    specks: list[tuple[Specks, list[Box]]]


def arrange(scene: Scene, stage: Stage, shown: Shown, icons: IconPainter, rng: Rng) -> Arrangement:
    """Places guests, props of the sky, horizon and foot, plants, the other props, and specks.

    Each gets what the earlier ones leave.
    """
    grid = PixelGrid(stage.frame)
    inked = grid.under(shown.marks)
    stage = stage._replace(horizon=_horizon_past_title(stage, shown, grid, inked))
    airspaces = [_airspace(*each, stage) for each in shown.characters]
    backdrop = Backdrop.of(scene, stage, rng, [*airspaces, *shown.kept_clear])
    round_characters = (
        box.inset(-CHARACTER_CLEARANCE * stage.unit) for box in (*shown.kept_clear, *airspaces)
    )
    under_giants = (giants_shadow(giant, stage) for giant in shown.giants)
    taken = grid.grown(inked, stage.clearance) | grid.in_boxes((*round_characters, *under_giants))
    arranger = Arranger(scene, stage, backdrop, grid, taken, icons, rng)

    props = list(arranger.props(shown.guests))
    arranger.keep_props_from(shown.reserved_boxes)
    props += arranger.props(tuple(prop for prop in scene.props if prop.place != MIDDLE))

    plants = Plants()
    if scene.border:
        margins = grid.margins(
            arranger.taken | grid.grown(inked, BORDER_CLEARANCE * stage.clearance)
        )
        planting = Planting(scene.border, stage, backdrop, icons, rng)
        plants = _plants(planting, margins, arranger, scene.is_open)

    dwarfed = shown.giants and not scene.is_open  # beside a giant car, a fountain would be a toy
    middle = () if dwarfed else tuple(prop for prop in scene.props if prop.place == MIDDLE)
    props += arranger.props_among([plant.box for plant in plants.near], middle)
    standing = (prop.box for prop in props if prop.place == MIDDLE)
    plants = plants._replace(undergrowth=widened(plants.undergrowth, standing, stage))
    props += arranger.in_nooks(middle, shown.nooks)

    arranger.reserve(plant.box for plant in plants.distant)
    wanted = scene.specks if stage.unit >= SMALLEST_UNIT_FOR_SPECKS else ()
    specks = [
        (each, list(arranger.specks(SPECKS[each.shape], each.place, plants.undergrowth)))
        for each in wanted
    ]
    return Arrangement(backdrop, plants, props, specks)


def giants_shadow(giant: Giant, stage: Stage) -> Box:
    feet = giant.feet
    width, height = (share * stage.unit for share in GIANTS_SHADOW)
    return Box.at((feet.centre[0], feet.bottom + height / 4), feet.width + width, height)


def _plants(planting: Planting, margins: Margins, arranger: Arranger, is_open: bool) -> Plants:
    """Groves fill the bare ground of a scene, and distant plants its open water or sky."""
    border = tuple(border_in(margins, planting))
    arranger.reserve(plant.box for plant in border)
    if is_open:
        distant = tuple(distant_plants(margins.foot, planting))
        arranger.reserve(box.above(box.top - TIP * planting.stage.unit) for _, box in distant)
        return Plants(border, distant=distant)
    groves = tuple(groves_in(arranger.rooms_for_groves(), planting))
    ovals = undergrowth(border, groves, planting.stage) if planting.icons.ink == COLOR else ()
    return Plants(border, groves, undergrowth=tuple(ovals))


def _airspace(figure: Figure, box: Box, stage: Stage) -> Box:
    """A character's box, with the air under one that flies."""
    return box.above(box.bottom - FLYING_HEIGHT * stage.unit) if figure.flies else box


def _horizon_past_title(stage: Stage, shown: Shown, grid: PixelGrid, inked: int) -> float:
    """A horizon that would graze the foot of a title runs behind it instead."""
    titles = inked & grid.in_box(stage.frame.above(stage.horizon))
    for box in shown.reserved_boxes:
        titles &= ~grid.in_box(box.inset(-stage.clearance))
    if titles and grid.lowest(titles) < stage.horizon + GRAZING * stage.unit:
        return grid.lowest(titles) + BEHIND_TITLE * stage.unit
    return stage.horizon

"""Where each part of a scene goes, round whatever a page holds."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.border import Plant, Planter
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.props import Arranger, Placed
from puzzlebook.art.scene import MIDDLE, Figure, Prop, Scene, Specks
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
CHARACTER_CLEARANCE, FLYING_HEIGHT = 0.13, 0.25
GRAZING, BEHIND_TITLE = 0.16, 0.14  # under a title's foot, and over it

BORDER_CLEARANCE = 1.6  # times that of a prop


class Shown(NamedTuple):
    """What a page holds."""

    marks: Marks
    bare: Marks  # those of them that stand on no panel, so that a line behind would run into them
    characters: list[tuple[Figure, Box]]  # among those marks
    pictures: list[Box]  # those that hold a puzzle, and stand in the scene as giants
    guests: tuple[Prop, ...]  # that are placed before the scene's own props
    kept_clear: list[Box]  # of props, besides
    nooks: list[Box]  # in which small gaps are to be filled

    @property
    def character_boxes(self) -> list[Box]:
        return [*self.kept_clear, *(box for _, box in self.characters)]


class Arrangement(NamedTuple):
    backdrop: Backdrop
    distant: list[Plant]  # seen only as shades, so they may lie behind anything
    border: list[Plant]
    plants: list[Plant]  # those that stand apart from it
    props: list[Placed]
    specks: list[tuple[Specks, list[Box]]]


def arrange(scene: Scene, stage: Stage, shown: Shown, icons: IconPainter, rng: Rng) -> Arrangement:
    """The props of the middle get what the border leaves. The others come before it."""
    grid = PixelGrid(stage.frame)
    inked = grid.under(shown.marks)
    stage = stage._replace(horizon=_horizon_past_title(stage, shown, grid, inked))
    backdrop = Backdrop.of(
        scene, stage, rng, [_airspace(*each, stage) for each in shown.characters]
    )
    round_characters = (
        box.inset(-CHARACTER_CLEARANCE * stage.unit) for box in shown.character_boxes
    )
    taken = grid.grown(inked, stage.clearance) | grid.in_boxes(round_characters)
    arranger = Arranger(scene, stage, backdrop, grid, taken, icons, rng)
    planter = Planter(scene, stage, backdrop, icons, rng)

    props = list(arranger.props(shown.guests))
    arranger.keep_props_from(shown.character_boxes)
    props += arranger.props(tuple(prop for prop in scene.props if prop.place != MIDDLE))

    unplanted = arranger.taken | grid.grown(inked, BORDER_CLEARANCE * stage.clearance)
    border = planter.border(*grid.margins(unplanted))
    arranger.keep_clear(plant.box for plant in border)
    plants = [plant for room in arranger.groves() for plant in planter.grove(room)]

    middle = tuple(prop for prop in scene.props if prop.place == MIDDLE)
    near = list(arranger.props(middle))
    unplanted |= grid.in_boxes(plant.box for plant in (*border, *plants))
    standing = [prop.box for prop in near if scene.stands(prop.figure, MIDDLE)]
    plants += _backings(standing, [prop.box for prop in near], planter, grid, unplanted)
    arranger.keep_clear(plant.box for plant in plants)
    props += (*near, *arranger.in_nooks(middle, shown.nooks))

    specks = [
        (each, list(arranger.specks(SPECKS[each.shape], each.place))) for each in scene.specks
    ]
    distant = list(planter.distant()) if scene.is_open else []
    return Arrangement(backdrop, distant, border, plants, props, specks)


def _airspace(figure: Figure, box: Box, stage: Stage) -> Box:
    """A character's box, with the air under one that flies."""
    return box.above(box.bottom - FLYING_HEIGHT * stage.unit) if figure.flies else box


def _backings(
    standing: list[Box], props: list[Box], planter: Planter, grid: PixelGrid, taken: int
) -> Iterator[Plant]:
    """A plant behind each standing prop that has room for one, so that it is not left alone."""
    for box in standing:
        blocked = taken | grid.in_boxes(other for other in props if other != box)
        fitting = (plant for plant in planter.backings(box) if not grid.in_box(plant.box) & blocked)
        if plant := next(fitting, None):
            taken |= grid.in_box(plant.box)
            yield plant


def _horizon_past_title(stage: Stage, shown: Shown, grid: PixelGrid, inked: int) -> float:
    """A horizon that would graze the foot of a title runs behind it instead."""
    titles = inked & grid.in_box(stage.frame.above(stage.horizon))
    for box in shown.character_boxes:
        titles &= ~grid.in_box(box.inset(-stage.clearance))
    if titles and grid.lowest(titles) < stage.horizon + GRAZING * stage.unit:
        return grid.lowest(titles) + BEHIND_TITLE * stage.unit
    return stage.horizon

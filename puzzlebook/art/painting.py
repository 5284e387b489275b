"""A whole scene, painted round whatever a page holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.props import Arranger, Placed
from puzzlebook.art.scene import AT_HORIZON, MIDDLE, Figure, Prop, Scene, Specks
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Mark, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
CLEARANCE, CHARACTER_CLEARANCE = 0.065, 0.13  # that is kept round the page's marks, and its heroes
BACKDROP_LINE, SPECK_LINE = 0.012, 0.012
LEAST_CLEARANCE = 4  # points
LOWEST_HILLS = 0.2  # as a share of their own height

# As shares of the width of what casts it.
SHADOW_WIDTH, SHADOW_HEIGHT = 0.96, 0.13
DEEPEST_SHADOW = 0.08  # as a share of the stage's unit
SHADOW_COLOR, SHADOW_STRENGTH = Color(0.1, 0.15, 0.3), 0.2
SHADOW_GREY = Color.grey(0.87)  # in black ink, where a line would tangle with the backdrop's


class Shown(NamedTuple):
    """What a page holds."""

    marks: Marks
    bare: Marks  # those of them that stand on no panel, so that a line behind would run into them
    characters: list[tuple[Figure, Box]]  # among those marks
    kept_clear: list[Box]  # of props, besides
    nooks: list[Box]  # in which small gaps are to be filled


@dataclass(frozen=True)
class ScenePainter:
    scene: Scene
    stage: Stage
    icons: IconPainter
    seed: object  # any data that JSON can hold

    def paint(self, shown: Shown, wanted: tuple[Prop, ...]) -> Marks:
        """What goes behind the page's own marks: the backdrop, specks, shadows and props."""
        rng, grid, unit = Rng("scene", self.seed), PixelGrid(self.stage.frame), self.stage.unit
        taken = grid.grown(grid.under(shown.marks), self._clearance)
        backdrop = Backdrop.of(self.scene, self.stage, rng, self._lowering(grid, taken, shown))
        for box in (*shown.kept_clear, *(box for _, box in shown.characters)):
            taken |= grid.in_box(box.inset(-CHARACTER_CLEARANCE * unit))
        arranger = Arranger(self.scene, self.stage, backdrop, grid, taken, self.icons, rng)
        props = list(arranger.props(wanted, shown.nooks))
        standing = [box for figure, box in shown.characters if self.scene.stands(figure, MIDDLE)]
        standing += (prop.box for prop in props if prop.stands)
        return (
            *self._backdrop(backdrop, grid, shown),
            *(self._specks(specks, arranger) for specks in self.scene.specks),
            *(self._shadow(box, backdrop) for box in standing),
            *self._props(props, backdrop),
        )

    def _lowering(self, grid: PixelGrid, taken: int, shown: Shown) -> float:
        """The share of their height at which the hills clear a title, unless that flattens them."""
        aloft = self.stage.frame.above(self.stage.horizon + self._clearance)
        panels = taken & grid.in_box(aloft)
        for box in (*shown.kept_clear, *(box for _, box in shown.characters)):
            panels &= ~grid.in_box(box.inset(-2 * self._clearance))
        tallest = max(
            (each.height for each in self.scene.backdrop if each.at == AT_HORIZON), default=0
        )
        if not (panels and tallest):
            return 1
        share = (grid.lowest(panels) - self.stage.horizon) / (tallest * self.stage.unit)
        return share if LOWEST_HILLS <= share < 1 else 1

    def _backdrop(self, backdrop: Backdrop, grid: PixelGrid, shown: Shown) -> Iterator[Mark]:
        """In black ink its lines keep clear of a puzzle, or they would look like part of it.

        They run on behind characters and props, where a gap would look rubbed out.
        """
        if self._is_in_color:
            return backdrop.in_color()
        bare = grid.under(shown.bare)
        for _, box in shown.characters:
            bare &= ~grid.in_box(box.inset(-2 * grid.pixel))
        covered = grid.grown(bare, self._clearance)
        return backdrop.in_lines(self._line(BACKDROP_LINE), lambda at: not grid.has(covered, at))

    @property
    def _clearance(self) -> float:
        return max(LEAST_CLEARANCE, CLEARANCE * self.stage.unit)

    @property
    def _is_in_color(self) -> bool:
        return self.icons.ink == COLOR

    def _line(self, share: float) -> float:
        return max(self.icons.thinnest_line, share * self.stage.unit)

    def _props(self, props: list[Placed], backdrop: Backdrop) -> Iterator[Mark]:
        """Each faces the middle of the page."""
        for prop in props:
            is_mirrored = prop.figure.is_mirrored_to_face(self.stage.safe.centre[0] - prop.foot[0])
            ground = backdrop.color_at(prop.box.centre) if self._is_in_color else None
            yield self.icons.draw(prop.figure.icon, prop.box, ground, is_mirrored)

    def _specks(self, specks: Specks, arranger: Arranger) -> Mark:
        speck = SPECKS[specks.shape]
        path: Path = sum(map(speck.draw, arranger.specks(speck, specks.place)), Pen().path())
        if speck.is_solid and self._is_in_color:
            return Fill(path, specks.color)
        return Stroke(path, self._line(SPECK_LINE), specks.color if self._is_in_color else BLACK)

    def _shadow(self, box: Box, backdrop: Backdrop) -> Mark:
        """A darker patch under something that stands."""
        x, y = box.centre[0], box.bottom
        height = min(SHADOW_HEIGHT * box.width, DEEPEST_SHADOW * self.stage.unit)
        patch = Box.at((x, y + height / 8), SHADOW_WIDTH * box.width, height)
        shade = backdrop.color_at((x, y)).mixed(SHADOW_COLOR, SHADOW_STRENGTH)
        return Fill(figures.ellipse(patch), shade if self._is_in_color else SHADOW_GREY)

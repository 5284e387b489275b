"""A scene's sky and its layers of ground, laid out on a page."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from puzzlebook.art.edges import EDGES
from puzzlebook.art.scene import AT_FOOT, AT_HORIZON, AT_TOP, Layer, Scene
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Fill, Mark, Marks, Path, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point, between
from puzzlebook.core.rng import Rng

HILL_GREY, GROUND_GREY, HORIZON_GREY = Color.grey(0.84), Color.grey(0.92), Color.grey(0.45)
CLEARANCE, LEAST_CLEARANCE = 0.095, 5  # as a share of a stage's unit, and in points
HOLLOW_GAP, HOLLOW_WIDTH, HOLLOW_ROUNDING = 0.1, 3, 0.15  # as shares of that unit too
LEVEL_PART = 0.5  # of a character's width, under which a hollow is level
TALLEST_LAYER = 0.6  # of the horizon's height, so that no reef rises out of the sea


class Stage(NamedTuple):
    """Where a scene goes on a page. Lengths are in points."""

    frame: Box  # all that is painted, with any bleed
    safe: Box  # where a prop is sure to be seen whole
    unit: float  # the size of a hero, which sets that of all else
    horizon: float  # the lowest that the far edge of the ground may come
    foot: float  # the same for the foreground
    skyline: float = inf  # the highest that the hills and roofs behind that edge may rise
    treeline: float = -inf  # the nearest that a tree may stand

    @property
    def clearance(self) -> float:
        """What is kept free round the page's own marks."""
        return max(LEAST_CLEARANCE, CLEARANCE * self.unit)


class _Band(NamedTuple):
    layer: Layer
    edge: list[Point]
    area: Path

    def height_at(self, x: float) -> float:
        index = min(max(1, bisect(self.edge, (x,))), len(self.edge) - 1)
        a, b = self.edge[index - 1 : index + 1]
        return between(a, b, min(1, max(0, (x - a[0]) / ((b[0] - a[0]) or 1))))[1]


@dataclass(frozen=True)
class Backdrop:
    frame: Box
    sky: Color
    bands: tuple[_Band, ...]
    is_open: bool  # whether only the layers at its foot are solid ground

    @classmethod
    def of(cls, scene: Scene, stage: Stage, rng: Rng, characters: list[Box]) -> "Backdrop":
        """The foreground dips under the characters, who stand behind it, or swim or fly over it."""
        bands = tuple(
            _band(layer, stage, rng, characters if layer.at == AT_FOOT else [])
            for layer in _under_skyline(scene.backdrop, stage)
        )
        return cls(stage.frame, scene.palette.sky, bands, scene.is_open)

    def ground_at(self, x: float) -> float:
        """The far edge of the solid ground."""
        if self.is_open:
            return self.foreground_at(x)
        horizons = self._bands_at(AT_HORIZON)
        return horizons[-1].height_at(x) if horizons else self.frame.top

    def foreground_at(self, x: float) -> float:
        floors = self._bands_at(AT_FOOT)
        return floors[-1].height_at(x) if floors else self.frame.bottom

    def areas_at(self, at: float) -> list[Fill]:
        """What each layer at this place covers, from the back to the front."""
        return [Fill(band.area) for band in self._bands_at(at)]

    def beyond(self, at: float, marks: Marks, gap: float = 0) -> Marks:
        """The marks, without what the front layer at this place hides, or a gap over it."""
        if not (bands := self._bands_at(at)):
            return marks
        edge, top = [(x, y + gap) for x, y in bands[-1].edge], self.frame.top
        return (Clip(figures.polygon(*edge, (edge[-1][0], top), (edge[0][0], top)), marks),)

    def sunk(self, box: Box) -> Box:
        """The box, lowered if need be until the horizon hides all of its foot."""
        if not (bands := self._bands_at(AT_HORIZON)):
            return box
        under = (y for x, y in bands[-1].edge if box.left <= x <= box.right)
        return box.moved(0, min([box.bottom, *under]) - box.bottom)

    def on_ground(self, marks: Marks) -> Marks:
        """The marks, without what lies beyond the solid ground."""
        grounds = self._bands_at(AT_FOOT if self.is_open else AT_HORIZON)
        return (Clip(grounds[-1].area, marks),) if grounds else marks

    def color_at(self, point: Point) -> Color:
        x, y = point
        lying = (band for band in reversed(self.bands) if band.layer.at != AT_TOP)
        return next((band.layer.color for band in lying if y < band.height_at(x)), self.sky)

    def in_color(self) -> Iterator[Mark]:
        yield Fill(figures.rectangle(self.frame), self.sky)
        yield from (Fill(band.area, band.layer.color) for band in self.bands)

    def in_greys(self, line: float) -> Iterator[Mark]:
        """Pale tones, since lines would tangle with the art's. Only a bare horizon has one."""
        horizons = self._bands_at(AT_HORIZON)
        far, near, ground = horizons[:-2], horizons[-2:-1], horizons[-1:]
        yield from (Fill(band.area, GROUND_GREY) for band in (*self._bands_at(AT_TOP), *far))
        yield from (Fill(band.area, HILL_GREY) for band in near)
        yield from (Fill(band.area, WHITE) for band in ground)
        if ground and not near:
            yield Stroke(figures.line(*ground[0].edge), line, HORIZON_GREY)
        yield from (Fill(band.area, GROUND_GREY) for band in self._bands_at(AT_FOOT)[-1:])

    def _bands_at(self, at: float) -> list[_Band]:
        return [band for band in self.bands if band.layer.at == at]


def _under_skyline(layers: tuple[Layer, ...], stage: Stage) -> Iterator[Layer]:
    """Those at the horizon shrink together, so that each still shows behind the next."""
    tallest = max((layer.height for layer in layers if layer.at == AT_HORIZON), default=1)
    share = min(1, (stage.skyline - stage.horizon) / (tallest * stage.unit))
    for layer in layers:
        yield layer._replace(height=share * layer.height) if layer.at == AT_HORIZON else layer


def _band(layer: Layer, stage: Stage, rng: Rng, characters: list[Box]) -> _Band:
    frame = stage.frame
    height = min(layer.height * stage.unit, TALLEST_LAYER * (stage.horizon - frame.bottom))
    shape = EDGES[layer.edge](frame.width / height, rng)
    if layer.at == AT_TOP:
        base, rise, far_side = stage.safe.top, -height, frame.top
    else:
        base, rise, far_side = (
            stage.horizon + layer.at * (stage.foot - stage.horizon),
            height,
            frame.bottom,
        )
    edge = [(frame.left + x * height, base + y * rise) for x, y in shape]
    for box in characters:
        edge = list(_dipped(edge, box, stage.unit))
    return _Band(
        layer, edge, figures.polygon(*edge, (edge[-1][0], far_side), (edge[0][0], far_side))
    )


def _dipped(edge: list[Point], box: Box, unit: float) -> Iterator[Point]:
    """The edge, with a hollow under the box."""
    (middle, _), level = box.centre, LEVEL_PART * box.width / 2
    lowest, rounding = box.bottom - HOLLOW_GAP * unit, HOLLOW_ROUNDING * unit
    for x, y in edge:
        if y > lowest - rounding:
            rise = max(0, abs(x - middle) - level) ** 2 / (HOLLOW_WIDTH * unit)
            yield x, _smooth_minimum(y, lowest + rise, rounding)
        else:
            yield x, y


def _smooth_minimum(a: float, b: float, reach: float) -> float:
    """The lesser of the two, with the corner rounded where they are within reach of each other."""
    return min(a, b) - max(0, reach - abs(a - b)) ** 2 / (4 * reach)

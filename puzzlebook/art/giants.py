"""A picture that holds a puzzle, as it stands, flies or swims in a scene."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Box, Point

FLYING = frozenset("🎈✈🦋☀🌙⭐❤💧⚡🎵🐟🐠🚀🍁☂")  # on land; any other stands on a shadow
WHEELED = frozenset("🚗🚕🚙🚌🚓🚑🚒🚐🚚🚛🚜🏎🚲🛵")
# Any other picture keeps under water.
WATERLINES = {"🚢": 0.3, "⛵": 0.15, "🦆": 0.35, "🐳": 0.66, "🐋": 0.66}

# As shares of its height, as those waterlines are.
FEET = 0.08
AGAINST_GROUND = 0.3  # the rest may rise over the horizon


class Giant(NamedTuple):
    box: Box
    feet: Box | None  # the stretch of ground under it, unless it flies
    waterline: float | None  # if it belongs at the sea's surface
    has_wheels: bool

    @classmethod
    def of(cls, icon: Icon | None, box: Box, outline: Sequence[Point]) -> "Giant":
        feet = None if icon in FLYING else _ground_under(outline)
        waterline = box.bottom + WATERLINES[str(icon)] * box.height if is_afloat(icon) else None
        return cls(box, feet, waterline, icon in WHEELED)

    @property
    def horizon(self) -> float:
        """The lowest that the far edge of the land may come behind it."""
        return self.box.bottom + (AGAINST_GROUND * self.box.height if self.feet else 0)


def is_afloat(icon: Icon | None) -> bool:
    return icon in WATERLINES


def _ground_under(outline: Sequence[Point]) -> Box:
    """Under its feet, and on to under its middle if it leans."""
    whole = Box.around(outline)
    lowest = ((x, y) for x, y in outline if y <= whole.bottom + FEET * whole.height)
    return Box.around([*lowest, (whole.centre[0], whole.bottom)]).below(whole.bottom)

"""How a kind's everyday keys are offered as flags of `sheet`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Flag:
    """An option of `puzzlebook sheet`, which sets the key of its name."""

    name: str
    help: str
    under: str | None = None  # the tables of the entry that hold its key, as in "lesson.math"
    takes_list: bool = False  # whether "a,b" is a list of two
    key: str | None = None  # if that is not the flag's name

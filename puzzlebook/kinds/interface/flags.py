"""How a kind's everyday keys are offered: as flags of `sheet`, and as controls of the form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Flag:
    """An option of `puzzlebook sheet`, which sets the key of its name."""

    name: str
    help: str
    under: str | None = None  # the tables of the entry that hold its key, as in "lesson.math"
    takes_list: bool = False  # whether "a,b" is a list of two
    key: str | None = None  # if that is not the flag's name


@dataclass(frozen=True)
class Control:
    """A field of the preview's form."""

    name: str
    label: str
    widget: str = "select"  # or text, number, textarea, checkbox
    value: str = ""
    options: dict[str, str] = field(default_factory=dict)  # each value with its label
    hint: str = ""
    follows: str = ""  # a select, whose value picks this control's example and hint, or hides it
    examples: dict[str, tuple[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class FormControls:
    """A kind's controls, by the part of the form that they stand in."""

    puzzle: tuple[Control, ...] = ()
    teaching: tuple[Control, ...] = ()


def options_of(names: Iterable[str]) -> dict[str, str]:
    """Each name with a label for it."""
    return {name: name.replace("_", " ").capitalize() for name in names}


def typed(text: str) -> int | str:
    """A control's text, as a number if it is one, so that the YAML shows it without quotes."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text

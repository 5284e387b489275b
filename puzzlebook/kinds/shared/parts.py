"""A piece of a puzzle's drawing that a proof can look for, and name if it is wrong."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box


class Part(NamedTuple):
    name: str
    box: Box
    marks: Marks


def marks_of(parts: Iterable[Part]) -> Marks:
    return tuple(mark for part in parts for mark in part.marks)

"""Joining the lines of a path end to end. On a screen, a seam between two shows as a nick."""

from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point

Line = list[tuple[str, list[Point]]]  # a move, and the segments after it


def chained(path: Path) -> Path:
    """The same lines, each run on into any that starts where it ends."""
    lines = _lines_of(path)
    ends = {_end_of(line) for line in lines}
    by_start = {_start_of(line): line for line in lines}
    pen, done = Pen(), set[int]()
    for first in sorted(lines, key=lambda line: _start_of(line) in ends):  # loops come last
        line: Line | None = first
        while line and id(line) not in done:
            done.add(id(line))
            for verb, points in line if line is first else line[1:]:
                pen.add(verb, *points)
            line = by_start.get(_end_of(line))
    return pen.path()


def _lines_of(path: Path) -> list[Line]:
    lines: list[Line] = []
    for verb, points in path.segments():
        if verb == "M":
            lines.append([])
        lines[-1].append((verb, points))
    return lines


def _start_of(line: Line) -> Point:
    _, points = line[0]
    return points[0]


def _end_of(line: Line) -> Point:
    _, points = line[-1]
    return points[-1]

"""What a drawing is made of. Every writer can put down these kinds of mark."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from math import cos, floor, radians, sin
from typing import TYPE_CHECKING, NamedTuple

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import INCH, Box, Point, on_cubic, step

if TYPE_CHECKING:
    from puzzlebook.text.fonts import FontFace

PATH_UNITS = 100  # a path holds hundredths, as integers, which are quick to write and compress well
POINTS_PER_VERB = {"M": 1, "L": 1, "C": 3, "Z": 0}  # move, line, cubic curve, close


@dataclass(frozen=True)
class Path:
    """Lines and curves: a letter for each segment, and all their coordinates packed as integers."""

    verbs: str
    packed: bytes

    @classmethod
    def of(cls, verbs: str, hundredths: Iterable[int]) -> "Path":
        return cls(verbs, array("i", hundredths).tobytes())

    @property
    def hundredths(self) -> tuple[int, ...]:
        """The x and y of every point in turn."""
        return tuple(memoryview(self.packed).cast("i"))

    def __add__(self, other: "Path") -> "Path":
        return Path(self.verbs + other.verbs, self.packed + other.packed)

    def segments(self) -> Iterator[tuple[str, list[Point]]]:
        """Each verb with its points."""
        numbers = [value / PATH_UNITS for value in self.hundredths]
        points = zip(numbers[::2], numbers[1::2], strict=True)
        for verb in self.verbs:
            yield verb, list(islice(points, POINTS_PER_VERB[verb]))

    def polylines(self, lines_per_curve: int) -> list[list[Point]]:
        """Each subpath, with straight lines in place of its curves."""
        shares = [line / lines_per_curve for line in range(1, lines_per_curve + 1)]
        lines: list[list[Point]] = []
        for verb, points in self.segments():
            if verb == "M":
                lines.append(points)
            elif verb == "C":
                curve = lines[-1][-1], points[0], points[1], points[2]
                lines[-1] += [on_cubic(curve, share) for share in shares]
            else:
                lines[-1] += points or lines[-1][:1]
        return lines


class Pen:
    """Builds a Path."""

    def __init__(self) -> None:
        self.verbs: list[str] = []
        self.numbers: list[float] = []

    def add(self, verb: str, *points: Point) -> "Pen":
        """Add a verb, or a string of several, with all the points that they take."""
        self.verbs.append(verb)
        for point in points:
            self.numbers += point
        return self

    def through(self, first: Point, *rest: Point) -> "Pen":
        """Move to the first point, and draw straight lines through the rest."""
        return self.add("M" + "L" * len(rest), first, *rest)

    def go_straight(self, point: Point) -> None:
        """Go straight on to the point, lengthening the last segment if that is a single line."""
        if self.verbs[-1] == "L":
            self.numbers[-2:] = point
        else:
            self.add("L", point)

    def path(self) -> Path:
        scale = float(PATH_UNITS)
        rounded = [floor(number * scale + 0.5) for number in self.numbers]  # round() is slower
        return Path.of("".join(self.verbs), rounded)


def packed_points(points: list[Point]) -> list[bytes]:
    """Each point as a path holds it."""
    packed = Pen().through(*points).path().packed
    size = len(packed) // len(points)
    return [packed[start : start + size] for start in range(0, len(packed), size)]


@dataclass(frozen=True)
class Stroke:
    """A line along a path, with round ends and joins."""

    path: Path
    width: float
    color: Color = BLACK
    dash: tuple[float, ...] = ()  # the lengths of dashes and gaps in turn; none for a solid line
    is_blunt: bool = False  # whether its ends are cut off square instead
    is_mitred: bool = False  # whether its corners are sharp instead
    dash_offset: float = 0  # how far into its dashes it begins


@dataclass(frozen=True)
class Fill:
    path: Path
    color: Color = BLACK
    is_even_odd: bool = False  # whether any part within another is a hole, whichever way it runs


@dataclass(frozen=True)
class Text:
    text: str
    at: Point  # the start of the baseline
    face: "FontFace"
    size: float
    color: Color = BLACK


@dataclass(frozen=True)
class Image:
    """A picture that fills its box; what sticks out is cropped."""

    picture: Picture
    box: Box
    ground: Color = WHITE  # what shows through where it is transparent

    @property
    def dpi(self) -> float:
        across = self.picture.width / self.box.width
        down = self.picture.height / self.box.height
        return INCH * min(across, down)


@dataclass(frozen=True)
class Group:
    """Marks that are scaled, turned anticlockwise by `rotation` degrees, and then moved."""

    marks: "Marks"
    at: Point = (0, 0)
    scale: float = 1
    rotation: float = 0
    is_mirrored: bool = False  # from left to right, before all that

    @property
    def axes(self) -> tuple[Point, Point]:
        """Where a step of one unit to the right leads, and one upwards."""
        turn = radians(self.rotation)
        a, b = self.scale * cos(turn), self.scale * sin(turn)
        return (-a, -b) if self.is_mirrored else (a, b), (-b, a)

    def placed(self, box: Box) -> Box:
        """The box round where one of its own ends up."""
        across, up = self.axes
        corners = product((box.left, box.right), (box.bottom, box.top))
        return Box.around([step(step(self.at, across, x), up, y) for x, y in corners])


class Clip(NamedTuple):
    """Marks of which only what lies inside a path shows."""

    path: Path
    marks: "Marks"
    is_even_odd: bool = False


@dataclass(frozen=True, eq=False)
class Symbol:
    """Marks that a file holds once, however often they are used."""

    marks: "Marks"
    credit: str = ""  # the notice that a book must carry if it has them
    source: str = ""  # the user's file that they came from


@dataclass(frozen=True)
class TextLine:
    """The marks of one line of text, which move as one, and the box round their ink."""

    marks: "Marks"
    ink: Box
    typed: str = ""  # its text, if shaping has made the marks' own unlike it


Mark = Stroke | Fill | Text | Image | Group | TextLine | Clip | Symbol
Marks = tuple[Mark, ...]


class Link(NamedTuple):
    box: Box
    address: str


@dataclass(frozen=True)
class Drawing:
    """One page, or one exported picture, in points."""

    width: float
    height: float
    marks: Marks
    bookmarks: tuple[tuple[int, str], ...] = ()  # each a depth and a title
    trim: Box | None = None  # where it is cut, if it has bleed
    links: tuple[Link, ...] = ()


def walk(marks: Marks, scale: float = 1) -> Iterator[tuple[Mark, float]]:
    """Every mark but those that hold others, with the scale that it ends up at."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from walk(mark.marks, scale * mark.scale)
        elif isinstance(mark, TextLine | Clip | Symbol):
            yield from walk(mark.marks, scale)
        else:
            yield mark, scale


def symbols_of(marks: Marks, scale: float = 1) -> Iterator[tuple[Symbol, float]]:
    """Each use of a symbol, with the scale that it ends up at."""
    for mark in marks:
        if isinstance(mark, Symbol):
            yield mark, scale
        elif isinstance(mark, Group):
            yield from symbols_of(mark.marks, scale * mark.scale)
        elif isinstance(mark, Clip):
            yield from symbols_of(mark.marks, scale)


def lines_of(marks: Marks) -> Iterator[tuple[str, Box]]:
    """Each line of text, with the box that its ink ends up in."""
    for mark in marks:
        if isinstance(mark, TextLine):
            texts = (each.text for each, _ in walk(mark.marks) if isinstance(each, Text))
            yield mark.typed or "".join(texts), mark.ink
        elif isinstance(mark, Group):
            yield from ((text, mark.placed(box)) for text, box in lines_of(mark.marks))
        elif isinstance(mark, Clip):
            yield from lines_of(mark.marks)

"""A lesson's labels inside the maze, and its blanks or questions underneath."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, hypot, inf

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock, TextStyle, fit
from puzzlebook.canvas.marks import Fill, Mark, Marks, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point, step
from puzzlebook.kinds.maze.drawing.pipes import PIPE_WIDTH
from puzzlebook.kinds.maze.drawing.walls import is_piped
from puzzlebook.kinds.maze.engine.corridors import hub, open_doors
from puzzlebook.kinds.maze.lessons.lesson import Collect, Label, Spell, spelled
from puzzlebook.kinds.maze.lessons.quiz import Quiz
from puzzlebook.kinds.style import BookStyle

SMALLEST_LABEL = 10
PICKED_UP = Color.grey(0.76)
CLEARANCE = {"lines": 0.1, "pipes": 0.08, "sketch": 0.15}  # from a label to the middle of a wall


def label_radius(plan: PuzzlePlan) -> float:
    """In grid units."""
    area = PIPE_WIDTH / 2 if is_piped(plan) else plan.params.tiling.inradius
    return area - CLEARANCE[plan.keys.walls.style]


def unit_for_labels(plan: PuzzlePlan, style: BookStyle) -> float:
    """The fewest points to a grid unit at which the labels are large enough and touch nothing."""
    if not plan.params.lesson:
        return 0
    needed = max(SMALLEST_LABEL, style.smallest_type) * _diagonal(plan, style) / 2
    return (needed + (plan.keys.walls.width or 0) / 2) / label_radius(plan)


def label_points(puzzle: Puzzle) -> list[Point]:
    centres = puzzle.maze.grid.centres
    if not is_piped(puzzle.plan):
        return [centres[label.cell] for label in puzzle.labels]
    doors = open_doors(puzzle.maze, puzzle.ends)
    return [hub(centres[label.cell], doors[label.cell]) for label in puzzle.labels]


def labels(puzzle: Puzzle, style: BookStyle, unit: float, solved: bool) -> Iterator[Mark]:
    """In points. On a solved maze the route passes behind the labels that it picks up."""
    plan = puzzle.plan
    if not puzzle.labels:
        return
    radius = label_radius(plan) * unit - (plan.keys.walls.width or 0) / 2
    diagonal = _diagonal(plan, style)
    lettering = style.type(max(SMALLEST_LABEL, min(2 * radius / diagonal, 0.58 * unit, 30)))
    on_route, lesson = set(puzzle.route), plan.params.lesson
    has_own_ground = isinstance(lesson, Collect) and not isinstance(lesson.icon, str)
    if not isinstance(lesson, Collect):
        radius = min(radius, lettering.size * diagonal / 2)
    for label, point in zip(puzzle.labels, label_points(puzzle), strict=True):
        at, picked = step((0, 0), point, unit), solved and label.cell in on_route
        if picked and not has_own_ground:
            yield Fill(figures.circle(at, radius), PICKED_UP)
        yield from _label(label, plan, at, radius, lettering)


def _label(label: Label, plan: PuzzlePlan, at: Point, radius: float, lettering: TextStyle) -> Marks:
    lesson = plan.params.lesson
    if isinstance(lesson, Collect):
        width, height = figures.proportions(lesson.icon)
        scale = 2 * radius / hypot(width, height) * (1.1 if isinstance(lesson.icon, str) else 1)
        return (figures.icon(lesson.icon, Box.at(at, width * scale, height * scale)),)
    if label.is_question:
        return _numeral(label.text, at, min(radius, 0.8 * lettering.size), lettering)
    return lettering.centred(label.text, at)


def _numeral(number: str, at: Point, radius: float, lettering: TextStyle) -> Marks:
    white = replace(lettering, bold=True, color=WHITE)
    return Fill(figures.circle(at, radius)), *white.centred(number, at)


def _diagonal(plan: PuzzlePlan, style: BookStyle) -> float:
    """Of the widest label, in ems."""
    assert plan.params.lesson
    return hypot(max(map(style.typeface.width, plan.params.lesson.samples)), 1.0)


@dataclass(frozen=True)
class LessonStrip:
    """What stands under a maze, drawn downwards from y = 0."""

    marks: Marks = ()
    height: float = 0


def task_strip(plan: PuzzlePlan, style: BookStyle, box: Box) -> LessonStrip:
    lesson = plan.params.lesson
    lettering = style.type(max(SMALLEST_LABEL, min(17, box.bulk / 30)))
    if isinstance(lesson, Spell):
        return _blanks(spelled(lesson.word), lettering, box)
    if isinstance(lesson, Collect):
        return _tally(plan, style, lettering, box)
    return _questions(lesson, style, lettering, box) if isinstance(lesson, Quiz) else LessonStrip()


def answer_strip(plan: PuzzlePlan, answer: str, style: BookStyle, box: Box) -> LessonStrip:
    """A quiz's answer is long, and known before carving, so it can claim a larger slot."""
    if not (lesson := plan.params.lesson):
        return LessonStrip()
    answer, bold = lesson.answer if isinstance(lesson, Quiz) else answer, style.type(12, bold=True)
    block = fit(answer, bold, style.smallest_type, box.band(0, 0.3), plan.keys.place(), inf)
    height = max(block.height, block.type.leading) + 6
    return LessonStrip(
        block.balanced(answer).draw_centred(Box(box.left, -height, box.right, -6)), height
    )


def _blanks(letters: list[str], lettering: TextStyle, box: Box) -> LessonStrip:
    """A box for each letter, large enough for a child's hand."""
    rows = ceil(len(letters) * 17 / box.width)
    columns = ceil(len(letters) / rows)
    side = min(2.2 * lettering.size, box.width / columns)
    area = Box.at((box.centre[0], -7 - rows * side * 0.6), columns * side, rows * side * 1.2)
    slots = zip(letters, area.split(columns, rows, 0), strict=False)
    boxes = [slot.inset(0.07 * side) for letter, slot in slots if not letter.isspace()]
    return LessonStrip(
        tuple(Stroke(figures.rectangle(b, side / 8), 0.9) for b in boxes), -area.bottom
    )


def _tally(plan: PuzzlePlan, style: BookStyle, lettering: TextStyle, box: Box) -> LessonStrip:
    side = 2.4 * lettering.size
    area = Box(box.left, -side - 5, box.right - 1.5 * side, -5)
    block = fit(style.words["how_many"], lettering, style.smallest_type, area, plan.keys.place())
    text = Box.at((box.centre[0] - 0.75 * side, area.centre[1]), block.width, side)
    blank = Box(text.right + 0.3 * side, area.bottom + 1, text.right + 1.45 * side, area.top)
    return LessonStrip(
        (*block.draw_centred(text), Stroke(figures.rectangle(blank, 4), 0.9)), side + 5
    )


def _questions(quiz: Quiz, style: BookStyle, lettering: TextStyle, box: Box) -> LessonStrip:
    """A long list takes smaller type, to leave the maze its room."""
    smallest = style.type(SMALLEST_LABEL).size
    while (strip := _columns(quiz, lettering, box)).height > box.height / 4:
        if lettering.size <= smallest:
            break
        lettering = style.type(max(smallest, lettering.size - 1))
    return strip


def _columns(quiz: Quiz, lettering: TextStyle, box: Box) -> LessonStrip:
    """In as many columns as the longest question allows."""
    indent, count = 2.1 * lettering.size, len(quiz.questions)
    longest = max(lettering.width(question.ask) for question in quiz.questions) + 1.7 * indent
    columns = ceil(count / ceil(count / max(1, min(4, int(box.width / longest)))))
    width = min(box.width / columns, 1.15 * longest)
    left, top = box.centre[0] - width * columns / 2, -0.5 * lettering.size
    marks: list[Mark] = []
    for first in range(0, count, columns):
        row = quiz.questions[first : first + columns]
        blocks = [TextBlock(lettering, tuple(lettering.wrap(q.ask, width - indent))) for q in row]
        for index, block in enumerate(blocks):
            x, radius = left + index * width, 0.75 * lettering.size
            at = x + radius, top - 0.64 * lettering.size
            marks += _numeral(str(first + index + 1), at, radius, lettering)
            marks += block.draw(Box(x + indent, top, x + width, top))
        top -= max(lettering.leading, *(block.height for block in blocks)) + 0.5 * lettering.size
    return LessonStrip(tuple(marks), -top)

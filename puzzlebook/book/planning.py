"""Every puzzle of a book, settled in full before anything is carved."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from puzzlebook.book.entries import Entry, Insert, MarkerKeys
from puzzlebook.book.items import Turn, turns
from puzzlebook.book.keys import Book
from puzzlebook.book.limits import excesses
from puzzlebook.book.seeds import Seeded, Seeds
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.errors import refuse
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.lessons.keys import LessonKeys
from puzzlebook.kinds.maze.lessons.lesson import Collect, CountBy, Lesson, Spell
from puzzlebook.kinds.maze.lessons.quiz import Question, Quiz
from puzzlebook.kinds.maze.params import Recipe
from puzzlebook.kinds.maze.sizes import default_size, fair_level, orientation
from puzzlebook.spec.class_list import Pupil
from puzzlebook.text.words import THEMES

Icon = str | Picture


@dataclass(frozen=True)
class Markers:
    style: str  # arrows, dots, gaps or none
    start: Icon | None = None  # beside its arrow, in place of the word
    finish: Icon | None = None


@dataclass(frozen=True, eq=False)
class Order:
    number: int
    pupil: str | None
    keys: Entry
    opens_entry: bool
    title: str
    caption: str
    markers: Markers
    seeded: Seeded
    unchanged: Seeded  # as it would be without `changes`

    @property
    def recipe(self) -> Recipe:
        return self.seeded.recipe

    @property
    def stars(self) -> int:
        recipe = self.recipe
        if recipe.level is None:
            return 0
        was_resized = (recipe.shape or recipe.lesson) and not self.keys.size
        level = (
            fair_level(recipe.level, recipe.kept_cells, self.keys.per_page)
            if was_resized
            else recipe.level
        )
        return (level + 49) // 100

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.pupil, self.title or str(self.number))))

    @property
    def has_route(self) -> bool:
        return self.markers.style != "none"


Plan = list[Order | Insert]


def plan(book: Book) -> Plan:
    """Raises SpecError if the book has too many cells."""
    namesakes: Counter[Pupil | None] = Counter()
    parts: Plan = []
    for pupil in book.pupils or [None]:
        seeds = Seeds(book.seed, pupil, namesakes[pupil])
        namesakes[pupil] += 1
        parts += (_order(t, book, pupil, seeds) if isinstance(t, Turn) else t for t in turns(book))
    orders = orders_of(parts)
    refuse(excesses((order.recipe, order.keys) for order in orders))
    if book.changes:  # the puzzles that they replace are carved too
        entries = cycle(turn.keys for turn in turns(book) if isinstance(turn, Turn))
        refuse(excesses(zip((order.unchanged.recipe for order in orders), entries, strict=False)))
    return parts


def orders_of(parts: Plan) -> list[Order]:
    return [part for part in parts if isinstance(part, Order)]


def _order(turn: Turn, book: Book, pupil: Pupil | None, seeds: Seeds) -> Order:
    final = unchanged = seeds.for_entry(_recipe(turn, book, pupil), turn.keys.seed, turn.index)
    if change := book.changes.get(turn.number):
        turn = turn.changed(book)
        final = seeds.for_change(_recipe(turn, book, pupil), change.seed, turn.number, unchanged)
    markers, caption = _theme(turn, final.recipe.lesson, book.vocabulary)
    title, own_caption = turn.of(turn.keys.title), turn.of(turn.keys.caption)
    return Order(
        number=turn.number,
        pupil=pupil.name if pupil else None,
        keys=turn.keys,
        opens_entry=turn.index == 0,
        title=f"{book.vocabulary['maze']} {turn.number}".strip() if title is None else title,
        caption=caption if own_caption is None else own_caption,
        markers=markers,
        seeded=final,
        unchanged=unchanged,
    )


def _recipe(turn: Turn, book: Book, pupil: Pupil | None) -> Recipe:
    keys, lesson = turn.keys, _lesson(turn.lesson)
    level = (pupil and pupil.level) or turn.level
    size = turn.size or default_size(
        level, turn.grid, turn.shape, lesson, keys.per_page, orientation(book.paper)
    )
    return Recipe(
        size=size,
        algorithm=turn.algorithm,
        strategy=keys.strategy if turn.algorithm == GROWING_TREE else None,
        grid=turn.grid,
        shape=turn.shape,
        weave=keys.weave,
        loops=keys.loops,
        start=keys.start,
        finish=keys.finish,
        level=level,
        lesson=lesson,
    )


def _lesson(keys: LessonKeys | None) -> Lesson | None:
    if keys is None:
        return None
    if keys.spell:
        return Spell(keys.spell)
    if keys.count_by:
        return CountBy(keys.count_by)
    if keys.collect:
        return Collect(keys.collect)
    return Quiz(tuple(Question(q.ask, q.answer, q.wrong) for q in keys.quiz))


def _theme(turn: Turn, lesson: Lesson | None, words: dict[str, str]) -> tuple[Markers, str]:
    """The markers, and the caption that goes with them or with the lesson."""
    given, caption = turn.markers, ""
    if given == "themes":
        given = list(THEMES)[(turn.number - 1) % len(THEMES)]
    if isinstance(given, MarkerKeys):
        markers = Markers("arrows", given.start, given.finish)
    elif given in THEMES:
        markers, caption = Markers("arrows", *THEMES[given]), words.get(given, "")
    else:
        markers = Markers(given)
    if lesson:
        [(kind, value)] = lesson.spec.items()
        caption = words[kind].replace("{step}", str(value))
    return markers, caption

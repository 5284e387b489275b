"""Every puzzle of a book, settled in full before anything is carved."""

from collections import Counter
from dataclasses import dataclass, replace

from puzzlebook.assets.pictures import Picture
from puzzlebook.assets.words import THEMES
from puzzlebook.mazes.algorithms import GROWING_TREE
from puzzlebook.mazes.chance import derive_seed
from puzzlebook.problems import Problem, refuse
from puzzlebook.puzzles.lessons import Collect, CountBy, Lesson, Spell
from puzzlebook.puzzles.quiz import Question, Quiz
from puzzlebook.puzzles.recipe import Recipe
from puzzlebook.puzzles.sizes import default_size, orientation
from puzzlebook.spec.book import Book
from puzzlebook.spec.entries import Entry, Insert, MarkerKeys
from puzzlebook.spec.lessons import LessonKeys
from puzzlebook.spec.roster import Pupil
from puzzlebook.spec.turns import Turn, turns

MOST_CELLS, MOST_CELLS_IN_BOOK = 250_000, 10_000_000

Icon = str | Picture


@dataclass(frozen=True)
class Markers:
    style: str  # arrows, dots, gaps or none
    start: Icon | None = None  # beside its arrow, in place of the word
    finish: Icon | None = None


@dataclass(frozen=True)
class Seeded:
    recipe: Recipe
    is_given: bool  # a given seed is never drawn again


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
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.pupil, self.title or str(self.number))))

    @property
    def has_route(self) -> bool:
        return self.markers.style != "none"


Plan = list[Order | Insert]


def plan(book: Book) -> Plan:
    twins: Counter[int] = Counter()
    parts: Plan = []
    for pupil in book.pupils or [None]:
        for turn in turns(book):
            parts.append(_order(turn, book, pupil, twins) if isinstance(turn, Turn) else turn)
    _hold_to_limits(orders_of(parts))
    return parts


def orders_of(parts: Plan) -> list[Order]:
    return [part for part in parts if isinstance(part, Order)]


def _order(turn: Turn, book: Book, pupil: Pupil | None, twins: Counter[int]) -> Order:
    name = pupil.name if pupil else None

    def seed_from(*parts: object) -> str:
        """Counting twins, and not all puzzles, keeps each maze as others come and go."""
        kind = derive_seed(name, *parts)
        twins[kind] += 1
        return str(derive_seed(kind, twins[kind]))

    def seeded(recipe: Recipe, given: str, index: int) -> Seeded:
        if pupil or index:
            seed = seed_from(given, index) if pupil else str(derive_seed(given, index))
            return Seeded(replace(recipe, seed=seed), False)
        return Seeded(replace(recipe, seed=given), True)

    recipe = _recipe(turn, book, pupil)
    if turn.keys.seed is None:
        seed = seed_from(book.seed, recipe.likeness(size_given=bool(turn.size)))
        unchanged = Seeded(replace(recipe, seed=seed), False)
    else:
        unchanged = seeded(recipe, turn.keys.seed, turn.index)

    final, change = unchanged, book.changes.get(turn.number)
    if change:
        turn = turn.changed(book)
        recipe = replace(_recipe(turn, book, pupil), seed=unchanged.recipe.seed)
        keeps_seed = change.seed is None
        final = (
            replace(final, recipe=recipe) if keeps_seed else seeded(recipe, change.seed or "", 0)
        )

    markers, caption = _theme(turn, final.recipe.lesson, book.vocabulary)
    title, own_caption = turn.of(turn.keys.title), turn.of(turn.keys.caption)
    return Order(
        number=turn.number,
        pupil=name,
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
        caption = words[kind].replace("{step}", str(value)) if kind == "count_by" else words[kind]
    return markers, caption


def _hold_to_limits(orders: list[Order]) -> None:
    problems, total = [], 0
    for order in orders:
        size = order.recipe.size
        cells = order.recipe.tiling.count(size) if max(size) <= MOST_CELLS else MOST_CELLS + 1
        total += cells
        if cells > MOST_CELLS:
            message = f"this maze is over the limit of {MOST_CELLS:,} cells; make it smaller"
            problems.append(Problem(order.keys.place("size"), message))
        elif total > MOST_CELLS_IN_BOOK and not problems:
            message = "this takes the book past the limit of 10 million cells; split it"
            problems.append(Problem(order.keys.place("count", "size"), message))
        if problems and total > MOST_CELLS_IN_BOOK:
            break
    refuse(problems)

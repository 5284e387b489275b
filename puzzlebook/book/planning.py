"""Every puzzle of a book, settled in full before anything is carved."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from puzzlebook.art.themes import THEMES
from puzzlebook.book.entries import Entry, Insert, MarkerKeys
from puzzlebook.book.items import EntryItem, entry_items
from puzzlebook.book.keys import BookSpec
from puzzlebook.book.limits import excesses
from puzzlebook.book.seeds import SeedAllocator, Seeded
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import refuse
from puzzlebook.core.paper import orientation
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.lessons.keys import LessonKeys
from puzzlebook.kinds.maze.lessons.lesson import Collect, CountBy, Lesson, Spell
from puzzlebook.kinds.maze.lessons.quiz import Question, Quiz
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.sizes import default_size, fair_level
from puzzlebook.spec.class_list import Pupil


@dataclass(frozen=True)
class Markers:
    style: str  # arrows, dots, gaps or none
    start: Icon | None = None  # beside its arrow, in place of the word
    finish: Icon | None = None


@dataclass(frozen=True, eq=False)
class PuzzlePlan:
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
    def params(self) -> MazeParams:
        return self.seeded.params

    @property
    def stars(self) -> int:
        params = self.params
        if params.level is None:
            return 0
        was_resized = (params.shape or params.lesson) and not self.keys.size
        level = (
            fair_level(params.level, params.kept_cells, self.keys.per_page)
            if was_resized
            else params.level
        )
        return (level + 49) // 100

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.pupil, self.title or str(self.number))))

    @property
    def has_route(self) -> bool:
        return self.markers.style != "none"


BookPlan = list[PuzzlePlan | Insert]


def plan_book(book: BookSpec) -> BookPlan:
    """Raises SpecError if the book has too many cells."""
    namesakes: Counter[Pupil | None] = Counter()
    parts: BookPlan = []
    for pupil in book.pupils or [None]:
        seeds = SeedAllocator(book.seed, pupil, namesakes[pupil])
        namesakes[pupil] += 1
        parts += (
            _plan(t, book, pupil, seeds) if isinstance(t, EntryItem) else t
            for t in entry_items(book)
        )
    plans = plans_of(parts)
    refuse(excesses((plan.params, plan.keys) for plan in plans))
    if book.changes:  # the puzzles that they replace are carved too
        entries = cycle(item.keys for item in entry_items(book) if isinstance(item, EntryItem))
        refuse(excesses(zip((plan.unchanged.params for plan in plans), entries, strict=False)))
    return parts


def plans_of(parts: BookPlan) -> list[PuzzlePlan]:
    return [part for part in parts if isinstance(part, PuzzlePlan)]


def _plan(item: EntryItem, book: BookSpec, pupil: Pupil | None, seeds: SeedAllocator) -> PuzzlePlan:
    final = unchanged = seeds.for_entry(_recipe(item, book, pupil), item.keys.seed, item.index)
    if change := book.changes.get(item.number):
        item = item.changed(book)
        final = seeds.for_change(_recipe(item, book, pupil), change.seed, item.number, unchanged)
    markers, caption = _theme(item, final.params.lesson, book.vocabulary)
    title, own_caption = item.of(item.keys.title), item.of(item.keys.caption)
    return PuzzlePlan(
        number=item.number,
        pupil=pupil.name if pupil else None,
        keys=item.keys,
        opens_entry=item.index == 0,
        title=f"{book.vocabulary['maze']} {item.number}".strip() if title is None else title,
        caption=caption if own_caption is None else own_caption,
        markers=markers,
        seeded=final,
        unchanged=unchanged,
    )


def _recipe(item: EntryItem, book: BookSpec, pupil: Pupil | None) -> MazeParams:
    keys, lesson = item.keys, _lesson(item.lesson)
    level = (pupil and pupil.level) or item.level
    size = item.size or default_size(
        level, item.grid, item.shape, lesson, keys.per_page, orientation(book.paper)
    )
    return MazeParams(
        size=size,
        algorithm=item.algorithm,
        strategy=keys.strategy if item.algorithm == GROWING_TREE else None,
        grid=item.grid,
        shape=item.shape,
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


def _theme(item: EntryItem, lesson: Lesson | None, words: dict[str, str]) -> tuple[Markers, str]:
    """The markers, and the caption that goes with them or with the lesson."""
    given, caption = item.markers, ""
    if given == "themes":
        given = list(THEMES)[(item.number - 1) % len(THEMES)]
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

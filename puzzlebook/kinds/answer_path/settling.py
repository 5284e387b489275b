"""From an item of an entry to an answer path's settings. These figures decide puzzles."""

from math import ceil, sqrt

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Size
from puzzlebook.core.paper import orientation
from puzzlebook.kinds.answer_path.puzzle import PathParams
from puzzlebook.kinds.answer_path.settings import PathSettings
from puzzlebook.kinds.answer_path.spec_keys import SHORTEST_SIDE, AnswerPathKeys
from puzzlebook.kinds.answer_path.tasks import CountedStones, FollowedStones, Questions, Task
from puzzlebook.kinds.interface import Bookwide, EntryItem, Slot
from puzzlebook.kinds.shared.capacity import count_at_level, likely_side
from puzzlebook.kinds.shared.lessons.math_keys import MathKeys
from puzzlebook.kinds.shared.levels import USUAL_LEVEL
from puzzlebook.kinds.shared.spec_keys import size_along
from puzzlebook.spec.values import ONE_LEVEL

Item = EntryItem[AnswerPathKeys]

MOST_ALL_ASKED = 12  # questions of a quiz; of a longer one, some stand off the right way
PAPER_SHARE = 0.5
ORDINARY_TYPE = 11  # points, for which a task's likely pitch holds
HALVED = (2, 6)  # so many to a page turn a frame from upright to wide, or back
EXAMPLE_SIZE = Size(3, 3)


def settle_path(item: Item, book: Bookwide) -> PathSettings:
    keys, task = item.keys, _task(item)
    size = size_along(item, keys.size) if keys.size else _usual_size(task, item, book)
    return PathSettings(
        keys, PathParams(task, size, item.level, keys.language), task.caption(book.words)
    )


def solved_example(seed: str, slot: Slot) -> Marks:
    task = Questions(MathKeys.model_construct().as_sums(ONE_LEVEL), None)
    params = PathParams(task, EXAMPLE_SIZE, None, slot.style.language)
    return PathSettings(AnswerPathKeys.model_construct(), params, "").example_in(slot, seed)


def _task(item: Item) -> Task:
    lesson = item.turn_of(item.keys.lesson)
    if not lesson:
        return Questions(MathKeys.model_construct().as_sums(item.level), None)
    if lesson.count_by:
        return CountedStones(lesson.counting)
    if lesson.follow:
        return FollowedStones(lesson.following)
    return Questions(lesson.questions(item.level), lesson.question_count(MOST_ALL_ASKED))


def _usual_size(task: Task, item: Item, book: Bookwide) -> Size:
    """What the lesson needs, or else the level's share of what the paper is likely to hold."""
    per_page = item.keys.per_page
    pitch = task.likely_pitch * max(1, (book.text_size or 0) / ORDINARY_TYPE)
    across = likely_side(book, per_page, PAPER_SHARE) / pitch
    of_level = count_at_level(task.level_cells, item.level or USUAL_LEVEL, int(across * across))
    cells = task.cells_needed or of_level
    short = max(SHORTEST_SIDE, int(sqrt(cells)))
    long = max(short, ceil(cells / short))
    if long > short + 1:
        short = long = short + 1
    is_wide = (orientation(book.paper) == "landscape") != (per_page in HALVED)
    return Size(long, short) if is_wide else Size(short, long)

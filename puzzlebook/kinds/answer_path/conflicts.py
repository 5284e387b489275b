"""Keys of an answer path that cannot go together."""

from collections.abc import Iterator

from puzzlebook.core.errors import Problem
from puzzlebook.kinds.answer_path.spec_keys import (
    FEWEST_STEPS,
    LESSONS_TAKEN,
    LONGEST_SIDE,
    SHORTEST_SIDE,
    AnswerPathKeys,
)
from puzzlebook.kinds.interface import EntryItem


def path_conflicts(item: EntryItem[AnswerPathKeys]) -> Iterator[Problem]:
    keys, lesson = item.keys, item.turn_of(item.keys.lesson)
    sides = (*keys.size.first, *keys.size.last) if keys.size else ()
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides):
        message = f"an answer path has {SHORTEST_SIDE} to {LONGEST_SIDE} boxes along each side"
        yield Problem(keys.place("size"), message)
    if not lesson:
        return
    yield from lesson.conflicts(item.language, item.level)
    if lesson.name not in LESSONS_TAKEN:
        message = f"an answer path takes math, quiz, count_by or follow; {lesson.name} needs a maze"
        yield Problem(lesson.place(lesson.name), message)
    asked = lesson.sum_keys.questions if lesson.sum_keys else lesson.pick
    if asked and asked < FEWEST_STEPS:
        message = f"an answer path asks at least {FEWEST_STEPS} questions; raise this"
        yield Problem((lesson.sum_keys or lesson).place("questions", "pick"), message)

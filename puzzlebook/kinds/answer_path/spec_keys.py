"""The keys of an answer path's entry."""

from puzzlebook.kinds.shared.lessons.spec_keys import KeysWithLesson, Lessons
from puzzlebook.kinds.shared.spec_keys import SizeRamp
from puzzlebook.spec.fields import Turns, key

FEWEST_STEPS = 4  # questions on the right way; on a shorter one the layout would show it
LESSONS_TAKEN = ("math", "quiz", "count_by", "follow")
SHORTEST_SIDE, LONGEST_SIDE = 3, 20


class AnswerPathKeys(KeysWithLesson):
    kind_name, noun = "answer-path", "answer path"
    taken_whole = ("lesson",)
    everyday = (*KeysWithLesson.everyday, "lesson")

    lesson: Lessons = key(
        "math, quiz, count_by or follow.", Turns([None]), "{math: add}", offers=LESSONS_TAKEN
    )
    size: SizeRamp = key(
        f"Columns x rows of boxes, each from {SHORTEST_SIDE} to {LONGEST_SIDE}.",
        shown="from the lesson, else the level",
    )

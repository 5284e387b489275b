"""The keys of a lesson."""

from collections.abc import Iterator
from typing import Annotated

from puzzlebook.core.errors import Problem
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.spec.model import (
    ANY_SCALAR,
    ScalarReader,
    SpecModel,
    in_turns,
    key,
    one_or_more,
    word_or_keys,
)
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ParseContext, ScalarNode, fold
from puzzlebook.spec.value_types import LINE, Icon, Line, counting
from puzzlebook.text.scripts import check_separable

LONGEST_WORD, MOST_QUESTIONS, LARGEST_STEP = 40, 12, 1000


def _word(scalar: ScalarNode, context: ParseContext) -> str:
    word = str(LINE.read(scalar, context))
    if not 2 <= len(word) <= LONGEST_WORD:
        raise ValueError(f"give a word of 2 to {LONGEST_WORD} letters")
    check_separable(word)
    return word


class QuestionKeys(SpecModel):
    required = ("ask", "answer", "wrong")

    ask: Line = key("The question, printed under the maze.", "")
    answer: Line = key("The right answer, which lies on the route.", "")
    wrong: Annotated[tuple[str, ...], one_or_more(Line)] = key(
        "Wrong answers, which lie on the other branches of the fork.", ()
    )

    def conflicts(self, language: str) -> Iterator[Problem]:
        from puzzlebook.text.numbers import are_equal_in_value  # only a quiz needs it

        right = f"{quoted(self.answer)} is the right answer"
        equal = [text for text in self.wrong if are_equal_in_value(text, self.answer, language)]
        if self.answer.casefold() in map(str.casefold, self.wrong):
            yield Problem(self.place("wrong"), f"{right}; take it out of wrong")
        elif equal:
            message = f"{right}, and {quoted(equal[0])} has the same value; take it out of wrong"
            yield Problem(self.place("wrong"), message)
        if not all((self.answer, *self.wrong)):
            yield Problem(self.place(), "an answer to this question is empty; fill it in")


class LessonKeys(SpecModel):
    exactly_one = True

    spell: Annotated[str | None, ScalarReader(_word, ANY_SCALAR)] = key(
        "A word that the route spells."
    )
    count_by: Annotated[int | None, counting(1, LARGEST_STEP)] = key(
        "The step that the route counts in."
    )
    collect: Icon = key("An emoji or picture to count along the route.")
    quiz: Annotated[tuple[QuestionKeys, ...], one_or_more(QuestionKeys)] = key(
        f"Up to {MOST_QUESTIONS} questions, each answered at a fork.", ()
    )

    def as_lesson(self, language: str) -> Lesson:
        # Imported here, to spare the start-up of books that have no lesson.
        from puzzlebook.kinds.maze.lessons.collect import CollectLesson
        from puzzlebook.kinds.maze.lessons.count_by import CountByLesson
        from puzzlebook.kinds.maze.lessons.quiz import Question, QuizLesson
        from puzzlebook.kinds.maze.lessons.spell import SpellLesson

        if self.spell:
            return SpellLesson(self.spell, language)
        if self.count_by:
            return CountByLesson(self.count_by)
        if self.collect:
            return CollectLesson(self.collect)
        return QuizLesson(tuple(Question(keys.ask, keys.answer, keys.wrong) for keys in self.quiz))

    def conflicts(self, language: str) -> Iterator[Problem]:
        if len(self.quiz) > MOST_QUESTIONS:
            message = f"a maze holds at most {MOST_QUESTIONS} questions; make two quizzes"
            yield Problem(self.place("quiz"), message)
        for question in self.quiz[:MOST_QUESTIONS]:
            yield from question.conflicts(language)


def _no_lesson(text: str) -> None:
    if fold(text) not in ("none", "false"):
        raise ValueError("write it as {spell: CAT}, {count_by: 5}, {collect: 🍬} or {quiz: ...}")


def _spread(node: Node) -> Node:
    """`spell: [CAT, DOG]` as a list with a lesson for each word."""
    if isinstance(node, MappingNode) and len(node) == 1:
        [(name, value)] = node.items()
        if isinstance(value, ListNode) and fold(name) != "quiz":
            return ListNode(
                (MappingNode([(name, item)], node.place) for item in value), value.place
            )
    return node


LESSONS = in_turns(
    word_or_keys(Annotated[None, ScalarReader.text(_no_lesson, {"enum": ["none"]})], LessonKeys),
    _spread,
)

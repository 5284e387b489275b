"""The keys of a lesson."""

from typing import Annotated

from puzzlebook.spec.model import (
    ANY_SCALAR,
    ScalarReader,
    SpecModel,
    key,
    one_or_more,
    word_or_keys,
)
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ParseContext, ScalarNode, fold
from puzzlebook.spec.value_types import LINE, Icon, Line, counting

LONGEST_WORD, MOST_QUESTIONS = 40, 12


def _word(scalar: ScalarNode, context: ParseContext) -> str:
    word = str(LINE.read(scalar, context))
    if not 2 <= len(word) <= LONGEST_WORD:
        raise ValueError(f"give a word of 2 to {LONGEST_WORD} letters")
    return word


class QuestionKeys(SpecModel):
    required = ("ask", "answer", "wrong")

    ask: Line = key("The question, printed under the maze.", "")
    answer: Line = key("The right answer, which lies on the route.", "")
    wrong: Annotated[tuple[str, ...], one_or_more(Line)] = key(
        "Wrong answers, which lie on the other branches of the fork.", ()
    )


class LessonKeys(SpecModel):
    exactly_one = True

    spell: Annotated[str | None, ScalarReader(_word, ANY_SCALAR)] = key(
        "A word that the route spells."
    )
    count_by: Annotated[int | None, counting(1, 1000)] = key("The step that the route counts in.")
    collect: Icon = key("An emoji or picture to count along the route.")
    quiz: Annotated[tuple[QuestionKeys, ...], one_or_more(QuestionKeys)] = key(
        f"Up to {MOST_QUESTIONS} questions, each answered at a fork.", ()
    )


def _no_lesson(text: str) -> None:
    if fold(text) not in ("none", "false"):
        raise ValueError("write it as {spell: CAT}, {count_by: 5}, {collect: 🍬} or {quiz: ...}")


def _spread(node: Node) -> Node:
    """`spell: [CAT, DOG]` means a lesson for each word."""
    if isinstance(node, MappingNode) and len(node) == 1:
        [(name, value)] = node.items()
        if isinstance(value, ListNode) and fold(name) != "quiz":
            return ListNode(
                (MappingNode([(name, item)], node.place) for item in value), value.place
            )
    return node


LESSONS = one_or_more(
    word_or_keys(Annotated[None, ScalarReader.text(_no_lesson, {"enum": ["none"]})], LessonKeys),
    _spread,
)

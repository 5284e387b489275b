"""The keys of a lesson."""

from collections.abc import Iterator
from typing import Annotated

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.errors import Problem
from puzzlebook.core.wording import counted, listing, quoted
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.kinds.shared.lessons.counting import Counting, Number, read_number, read_step
from puzzlebook.kinds.shared.lessons.following import Following, confused_with, label_of
from puzzlebook.kinds.shared.lessons.math_keys import MATH, MathKeys
from puzzlebook.kinds.shared.lessons.questions import MOST_QUESTIONS, QuestionSource, Quiz
from puzzlebook.kinds.shared.lessons.quiz_keys import QUIZ, Bank, ListedQuestion, quiz_faults
from puzzlebook.spec import values
from puzzlebook.spec.fields import (
    ANY_SCALAR,
    ScalarReader,
    Turns,
    in_turns,
    key,
    one_or_more,
    word_or_keys,
)
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import (
    ListNode,
    MappingNode,
    Node,
    ParseContext,
    ScalarNode,
    fold,
    split_at_commas,
)
from puzzlebook.spec.value_types import LINE, Icon, LineOrPicture, counting
from puzzlebook.spec.values import Ramp
from puzzlebook.text.scripts import check_separable

LONGEST_WORD, MOST_COLLECTED = 40, 30
# Each lesson with the other keys that go with it, and what the form starts them with.
LESSONS: dict[str, dict[str, object]] = {
    "spell": {"spell": "BUTTERFLY", "clue": None},
    "count_by": {"count_by": "5", "from": None, "to": None},
    "collect": {"collect": "🍬", "between": "3..12"},  # so that neighbours' counts differ
    "quiz": {
        "quiz": [
            {"ask": f"{n} × 7", "answer": f"{7 * n}", "wrong": [f"{7 * n + 7}"]}
            for n in (3, 6, 8, 9)
        ],
        "pick": None,
    },
    "math": {"math": {"operation": "multiply"}},
    "follow": {"follow": "b", "against": None},
}
LESSON_NAMES = tuple(LESSONS)
MATH_NAMES = ("math", "maths")
NUMBER_SCHEMA = {"type": ["number", "string"]}


def _word(scalar: ScalarNode, context: ParseContext) -> str:
    word = str(LINE.read(scalar, context))
    if not 2 <= len(word) <= LONGEST_WORD:
        raise ValueError(f"give a word of 2 to {LONGEST_WORD} letters")
    check_separable(word)
    return word


_End = Annotated[Number | None, ScalarReader.text(read_number, NUMBER_SCHEMA)]
_Between = ScalarReader.text(values.ramp(values.whole(1, MOST_COLLECTED)), NUMBER_SCHEMA)


class LessonKeys(SpecModel):
    alternatives = (*LESSON_NAMES, "maths")
    starters = LESSONS
    dealt_out = ("spell", "clue", "count_by", "from", "to", "collect", "between", "follow")

    spell: Annotated[str | None, ScalarReader(_word, ANY_SCALAR)] = key(
        "A word that the route spells.", label="Words to spell", typed_as="words"
    )
    clue: LineOrPicture = key("With spell: a clue in words, an emoji or a picture.", "")
    count_by: Annotated[Number | None, ScalarReader.text(read_step, NUMBER_SCHEMA)] = key(
        "The step that the route counts in, such as 5, -2, 0.5 or 1/4."
    )
    from_: _End = key("With count_by: the first number.", shown="the step", spelled="from")
    to: _End = key("With count_by: the last number.", shown="suits the size")
    collect: Icon = key("An emoji or picture to count along the route.")
    between: Annotated[Ramp[int] | None, _Between] = key(
        "With collect: the range of the count, as in 3..12.", shown="3 up to half the route"
    )
    quiz: Annotated[tuple[ListedQuestion, ...], QUIZ] = key(
        "Questions, or a CSV or Excel file with columns ask, answer and wrong.",
        (),
        label="Questions",
        typed_as="rows",
    )
    pick: Annotated[int | None, counting(1, MOST_QUESTIONS)] = key(
        "With quiz: how many are drawn for each puzzle.",
        shown="all that suit the page",
        label="Questions to a puzzle",
    )
    math: Annotated[MathKeys | None, MATH] = key(
        "Fresh sums: an operation, or the keys below.", label="Sums"
    )
    maths: Annotated[MathKeys | None, MATH] = key("The same as math.")
    follow: LineOrPicture = key("The letter, sound or picture that marks the route.", "")
    against: Annotated[tuple[str | Picture, ...], one_or_more(LineOrPicture, split_at_commas)] = (
        key("With follow: those on the wrong ways.", (), "letters that look like it")
    )

    @property
    def name(self) -> str:
        """Which lesson it is."""
        return next((name for name in LESSON_NAMES if self.gives(name)), "math")

    @property
    def sum_keys(self) -> MathKeys | None:
        return self.math or self.maths

    @property
    def counting(self) -> Counting:
        """Raises ValueError if it does not come out."""
        assert self.count_by
        return Counting.of(self.count_by, self.from_, self.to)

    @property
    def following(self) -> Following:
        return Following(self.follow, self.against or confused_with(self.follow))

    def questions(self, level: int | None) -> QuestionSource:
        if self.sum_keys:
            return self.sum_keys.as_sums(level)
        return Quiz(tuple(listed.question for listed in self.quiz))

    def question_count(self, most: int) -> int | None:
        """How many are asked for. A quiz of more than `most` leaves that to the puzzle."""
        if self.sum_keys:
            return self.sum_keys.questions
        return self.pick or (len(self.quiz) if len(self.quiz) <= most else None)

    @property
    def typed_questions(self) -> int:
        """How many of its quiz's are meant to be asked, as those of a bank need not be."""
        return 0 if isinstance(self.quiz, Bank) else len(self.quiz)

    def conflicts(self, language: str, level: int | None) -> Iterator[Problem]:
        yield from quiz_faults(self.quiz, language)
        if not self.is_sound:
            return
        for name, own_keys in LESSONS.items():
            for stray in filter(self.gives, own_keys if name != self.name else ()):
                yield Problem(self.place(stray), f"{stray} goes with {name}, not with {self.name}")
        if self.quiz and (self.pick or 0) > len(self.quiz):
            found = counted(len(self.quiz), "question")
            yield Problem(self.place("pick"), f"the quiz has only {found}; lower pick")
        if self.sum_keys:
            yield from self.sum_keys.conflicts(level)
        if self.count_by:
            yield from self._counting_faults()
        if self.gives("follow"):
            yield from self._following_faults()

    def _counting_faults(self) -> Iterator[Problem]:
        try:
            _ = self.counting
        except ValueError as error:
            yield Problem(self.place("to", "from"), f"this count does not work: {error}")

    def _following_faults(self) -> Iterator[Problem]:
        sign, against = self.following
        labels = list(map(label_of, against))
        if not (sign and all(against)):
            yield Problem(self.place("against", "follow"), "a sign here is empty; fill it in")
        elif not against:
            message = f"name what {quoted(label_of(sign))} is to be told from, with against"
            yield Problem(self.place("follow"), message)
        elif label_of(sign) in labels:
            message = f"{quoted(label_of(sign))} is the one to follow; take it out of against"
            yield Problem(self.place("against"), message)


class KeysWithLesson(CommonKeys):
    """Those of a kind that takes a lesson."""

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        if _names_a_lesson(word):
            return f"it belongs under lesson, as in lesson: {{{word}: ...}}"
        return None


def _no_lesson(text: str) -> None:
    if fold(text) not in ("none", "false"):
        raise ValueError(f"write it as in {{spell: CAT}}, with {listing(LESSON_NAMES)}")


def _spread(node: Node) -> Node:
    """`spell: [CAT, DOG]` as a lesson for each word. A list of as many clues is dealt out too."""
    if not isinstance(node, MappingNode):
        return node
    lists = {n: v for n, v in node.items() if isinstance(v, ListNode) and _takes_turns(n, v)}
    lead = next((value for name, value in lists.items() if _names_a_lesson(name)), None)
    if lead is None:
        return node
    for name, value in lists.items():
        if len(value) != len(lead):
            found = f"{name} has {len(value)} items for {counted(len(lead), 'lesson')}"
            raise ValueError(f"{found}; give one for each, and mind any comma within one")
    lessons = (
        MappingNode(((n, lists[n][i] if n in lists else v) for n, v in node.items()), node.place)
        for i in range(len(lead))
    )
    return ListNode(lessons, lead.place)


def _names_a_lesson(name: str) -> bool:
    return fold(name) in map(fold, LessonKeys.alternatives)


def _takes_turns(name: str, items: ListNode) -> bool:
    if fold(name) in MATH_NAMES:  # a list of operations is one value
        return any(isinstance(item, MappingNode) for item in items)
    return fold(name) in map(fold, LessonKeys.dealt_out)


_NoLesson = Annotated[None, ScalarReader.text(_no_lesson, {"enum": ["none"]})]
Lessons = Annotated[
    Turns[LessonKeys | None], in_turns(word_or_keys(_NoLesson, LessonKeys), _spread)
]

"""The key `quiz`: questions that are typed in, or the file of a bank of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.shared.lessons.questions import Question
from puzzlebook.spec.fields import (
    ConvertedField,
    ScalarReader,
    either,
    key,
    named_file,
    one_or_more,
)
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import ParseContext, ScalarNode
from puzzlebook.spec.value_types import TABLE_FILE, Line


class ListedQuestion(NamedTuple):
    question: Question
    place: SourcePlace
    wrong_place: SourcePlace


class Bank(tuple[ListedQuestion, ...]):
    """Questions from a file, of which a puzzle need not have all."""


class QuestionKeys(SpecModel):
    required = ("ask", "answer", "wrong")

    ask: Line = key("The question. 3/4 is stacked, and 2^3 is raised.", "")
    answer: Line = key("The right answer. One emoji is drawn as a picture.", "")
    wrong: Annotated[tuple[str, ...], one_or_more(Line)] = key(
        "Wrong answers, which lead the other ways.", ()
    )

    def listed(self) -> ListedQuestion:
        question = Question(self.ask, self.answer, self.wrong)
        return ListedQuestion(question, self.place(), self.place("wrong"))


@lru_cache(maxsize=16)  # every puzzle of an entry has the same bank
def quiz_faults(questions: tuple[ListedQuestion, ...], language: str) -> tuple[Problem, ...]:
    return tuple(fault for listed in questions for fault in _faults(listed, language))


def _faults(listed: ListedQuestion, language: str) -> Iterator[Problem]:
    from puzzlebook.text.numbers import are_equal_in_value  # only a quiz needs it

    _, answer, wrong = listed.question
    right = f"{quoted(answer)} is the right answer"
    equal = [text for text in wrong if are_equal_in_value(text, answer, language)]
    if answer in wrong:
        yield Problem(listed.wrong_place, f"{right}; take it out of wrong")
    elif alike := [text for text in wrong if text.casefold() == answer.casefold()]:
        message = f"{right}, and {quoted(alike[0])} differs only in capitals; take it out of wrong"
        yield Problem(listed.wrong_place, message)
    elif equal:
        message = f"{right}, and {quoted(equal[0])} has the same value; take it out of wrong"
        yield Problem(listed.wrong_place, message)
    if not all((answer, *wrong)):
        yield Problem(listed.place, "an answer to this question is empty; fill it in")


def _bank(scalar: ScalarNode, context: ParseContext) -> Bank:
    from puzzlebook.kinds.shared.lessons.banks import read_bank  # slow to import

    if "." not in scalar:
        raise ValueError(
            "give questions with ask, answer and wrong, or a CSV or Excel file of them"
        )
    try:
        return read_bank(named_file(scalar, context), context)
    except SpecError as error:
        context.problems += error.problems
        return Bank()


_Typed = Annotated[ListedQuestion, ConvertedField(QuestionKeys, QuestionKeys.listed)]
QUIZ = ConvertedField(
    either(
        lambda node: "file" if isinstance(node, ScalarNode) else "typed",
        file=Annotated[object, ScalarReader(_bank, TABLE_FILE)],
        typed=Annotated[object, one_or_more(_Typed)],
    )
)

"""The keys of `math`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BeforeValidator

from puzzlebook.core.errors import Problem
from puzzlebook.kinds.shared.lessons.questions import MOST_QUESTIONS
from puzzlebook.kinds.shared.levels import USUAL_LEVEL
from puzzlebook.spec import values
from puzzlebook.spec.fields import ConvertedField, ScalarReader, key, one_or_more, table
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import MappingNode, Node, ScalarNode, split_at_commas
from puzzlebook.spec.value_types import counting
from puzzlebook.spec.values import AllowedWords, Ramp

if TYPE_CHECKING:
    from puzzlebook.kinds.shared.lessons.sums import Sums

LARGEST_TABLE, LEAST_LIMIT, LARGEST_LIMIT = 1000, 3, 1_000_000
OPERATION = AllowedWords(
    ("add", "subtract", "multiply", "divide", "fractions"),
    {"addition": "add", "plus": "add", "+": "add", "subtraction": "subtract", "minus": "subtract"}
    | {"multiplication": "multiply", "times": "multiply", "×": "multiply", "x": "multiply"}
    | {"division": "divide", "÷": "divide", "fraction": "fractions"},
)


def _spanned(spans: tuple[Ramp[int], ...]) -> tuple[int, ...]:
    ends = (sorted((span.first, span.last)) for span in spans)
    return tuple(sorted({number for low, high in ends for number in range(low, high + 1)}))


_Span = Annotated[
    Ramp[int],
    ScalarReader.text(values.ramp(values.whole(1, LARGEST_TABLE)), {"type": ["integer", "string"]}),
]
_Numbers = ConvertedField(Annotated[object, one_or_more(_Span, split_at_commas)], _spanned)
_Operations = one_or_more(Annotated[str, ScalarReader.choice(OPERATION)], split_at_commas)


class MathKeys(SpecModel):
    operation: Annotated[tuple[str, ...], _Operations] = key(
        "add, subtract, multiply, divide or fractions, or a list to mix.", ("add",), "add"
    )
    numbers: Annotated[tuple[int, ...], _Numbers] = key(
        "The tables, as [6, 7, 8] or 2..5. In other sums, the second number or the denominator.",
        (),
        "by the level",
    )
    up_to: Annotated[int | None, counting(LEAST_LIMIT, LARGEST_LIMIT)] = key(
        "The largest number in a sum or difference, other factor, or denominator.",
        shown="by the level",
    )
    questions: Annotated[int | None, counting(1, MOST_QUESTIONS)] = key(
        "How many lie on the right way through.", shown="suits the page"
    )

    def as_sums(self, level: int | None) -> "Sums":
        from puzzlebook.kinds.shared.lessons.sums import Sums  # only a book of sums needs it

        return Sums.of(self.operation, self.numbers, self.up_to, level or USUAL_LEVEL)

    def conflicts(self, level: int | None) -> Iterator[Problem]:
        if self.is_sound and not self.as_sums(level).has_enough_answers:
            message = "these sums have too few answers to choose among"
            yield Problem(
                self.place("up_to", "numbers"), f"{message}; raise up_to, or change numbers"
            )


def _as_table(node: Node) -> Node:
    """`math: add` as `math: {operation: add}`."""
    if node is None or isinstance(node, MappingNode):
        return node
    return MappingNode([(ScalarNode.at("operation", node.place, Path()), node)], node.place)


_TABLE = table(lambda: MathKeys)
_AnyOperations = Annotated[tuple[str, ...], _Operations]
MATH = ConvertedField(
    Annotated[
        object,
        ConvertedField(_TABLE),
        BeforeValidator(_as_table, json_schema_input_type=_TABLE | _AnyOperations),
    ]
)

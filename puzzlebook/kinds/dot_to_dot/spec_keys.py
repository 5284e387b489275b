"""The keys of a dot-to-dot's entry."""

from typing import Annotated

from puzzlebook.kinds.dot_to_dot.labels import LETTERS, NUMBERS
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.spec_keys import AnyShape
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ScalarReader, Turns, in_turns, key
from puzzlebook.spec.values import AllowedWords, Ramp

FEWEST_DOTS, MOST_DOTS = 5, 300
LARGEST_STEP = 1000
LABELS = AllowedWords((NUMBERS, LETTERS), {"alphabet": LETTERS}, also="a step such as 2")


def _step(text: str) -> int | None:
    if text.isdecimal():
        return values.whole(1, LARGEST_STEP)(text)
    return 1 if LABELS(text) == NUMBERS else None


_Step = Annotated[int | None, ScalarReader.text(_step, value_types.suggesting(*LABELS.names))]
_Dots = Annotated[
    Ramp[int] | None,
    ScalarReader.text(
        values.ramp(values.whole(FEWEST_DOTS, MOST_DOTS)), {"type": ["integer", "string"]}
    ),
]


class DotToDotKeys(CommonKeys):
    kind_name = noun = "dot-to-dot"
    taken_whole = ("shape",)
    everyday = (*CommonKeys.everyday, "shape")

    shape: Annotated[Turns[Shape | None], in_turns(AnyShape)] = key(
        "A name, an emoji, a word or a picture, as for a maze.", Turns([None]), "a new picture each"
    )
    dots: _Dots = key("How many, from 5 to 300. A ramp: 10..40.", shown="by the level")
    labels: Annotated[Turns[int | None], in_turns(_Step)] = key(
        "numbers, letters, or a step to count in, such as 2.", Turns([1]), NUMBERS
    )

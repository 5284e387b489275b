"""The keys of a word search's entry."""

from itertools import chain
from typing import Annotated

from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.spec_keys import AnyShape
from puzzlebook.kinds.shared.word_lists.spec_keys import WordListKeys
from puzzlebook.kinds.shared.word_lists.words import letters_of
from puzzlebook.kinds.word_search.engine.board import DIRECTIONS
from puzzlebook.spec import value_types
from puzzlebook.spec.fields import (
    ANY_SCALAR,
    ConvertedField,
    ScalarReader,
    Turns,
    in_turns,
    key,
    one_or_more,
    printed,
)
from puzzlebook.spec.nodes import ParseContext, ScalarNode, split_at_commas
from puzzlebook.spec.values import AllowedWords
from puzzlebook.text.scripts import check_separable, has_right_to_left

UPPER, LOWER = "upper", "lower"
CASE = AllowedWords(
    (UPPER, LOWER), {"uppercase": UPPER, "capitals": UPPER, "lowercase": LOWER, "small": LOWER}
)
DIRECTION_SETS = {
    "diagonal": ("down-right", "up-right"),
    "backward": ("left", "up"),
    "all": tuple(DIRECTIONS),
}
_COMPASS = dict(zip(("e", "s", "se", "ne", "w", "n", "sw", "nw"), DIRECTIONS, strict=True))
DIRECTION = AllowedWords(
    (*DIRECTIONS, *DIRECTION_SETS),
    _COMPASS
    | {"across": "right", "horizontal": "right", "forward": "right", "vertical": "down"}
    | {"diagonals": "diagonal", "backwards": "backward", "reverse": "backward"},
)
LONGEST_MESSAGE = 200  # letters


def _in_order(names: tuple[str, ...]) -> tuple[str, ...]:
    given = set(chain.from_iterable(DIRECTION_SETS.get(name, [name]) for name in names))
    return tuple(name for name in DIRECTIONS if name in given)


def _message(scalar: ScalarNode, context: ParseContext) -> str:
    text = printed(scalar, context).replace("\n", " ")
    check_separable(text)
    if has_right_to_left(text):
        raise ValueError("a message is read from the left, so it cannot be in this script")
    if text and not 1 <= len(letters_of(text)) <= LONGEST_MESSAGE:
        raise ValueError(f'give 1 to {LONGEST_MESSAGE} letters, or "" for no message')
    return text


_Direction = Annotated[str, ScalarReader.text(DIRECTION, value_types.suggesting(*DIRECTION.names))]
_Directions = ConvertedField(Annotated[object, one_or_more(_Direction, split_at_commas)], _in_order)
_Message = Annotated[str, ScalarReader(_message, ANY_SCALAR)]


class WordSearchKeys(WordListKeys):
    kind_name, noun = "word-search", "word search"

    directions: Annotated[tuple[str, ...], _Directions] = key(
        "A list of right, down, left, up, down-right and so on; or diagonal, backward or all.",
        (),
        "by the level",
    )
    shape: Annotated[Turns[Shape | None], in_turns(AnyShape)] = key(
        "The outline that the letters fill, as for a maze.", Turns([None]), "none"
    )
    message: Annotated[Turns[str], in_turns(_Message)] = key(
        "Spelled by the unused letters, read from the top.", Turns([""]), "none"
    )
    case: Annotated[str, ScalarReader.choice(CASE)] = key(
        "upper or lower, for the grid's letters.", UPPER, UPPER
    )

"""The keys that every word puzzle has."""

from typing import Annotated

from puzzlebook.kinds.interface import CommonKeys, Flag
from puzzlebook.kinds.shared.spec_keys import SizeRamp
from puzzlebook.kinds.shared.word_lists.words import MOST_WORDS, Topic
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ANY_SCALAR, NodeReader, ScalarReader, Turns, key
from puzzlebook.spec.nodes import LONGEST_LIST, Node, ParseContext, fold

ALL, ALL_WORDS = "all", LONGEST_LIST  # the value of `pick` for every word, and its number

WORD_LIST_FLAGS = (
    Flag("word_list", "For a word puzzle: cat,dog,fish, a bundled topic, or a file."),
    Flag("pick", "How many of those words each puzzle has."),
)

_CLUES = {"type": "object", "additionalProperties": {"anyOf": [ANY_SCALAR, {"type": "null"}]}}
_WORDS = {"type": "array", "items": {"anyOf": [ANY_SCALAR, _CLUES]}}
_NAMED = value_types.TABLE_FILE | {"x-choices": "topics"}  # a group of `puzzlebook list`


def _word_list(node: Node, context: ParseContext) -> Turns[Topic | None]:
    from puzzlebook.kinds.shared.word_lists.reading import read_word_list  # slow to import

    return read_word_list(node, context)


def _pick(text: str) -> int:
    if fold(text) == ALL:
        return ALL_WORDS
    try:
        return values.whole(1, MOST_WORDS)(text)
    except ValueError as error:
        raise ValueError(f"{error}, or {ALL}") from None


class WordListKeys(CommonKeys):
    taken_whole = ("word_list", "shape")
    everyday = (*CommonKeys.everyday, "word_list")

    word_list: Annotated[
        Turns[Topic | None], NodeReader(_word_list, {"anyOf": [_NAMED, _WORDS, _CLUES]})
    ] = key(
        "A list, a map to clues, a bundled topic, topics for all, or a text, CSV or Excel file.",
        Turns([None]),
        "topics",
        label="Words",
        typed_as="word-list",
    )
    pick: Annotated[int | None, ScalarReader.text(_pick, value_types.suggesting(ALL))] = key(
        "How many of the words each puzzle has, or all.",
        shown="all of your own; of a bundled topic, by the level",
        label="Words to a puzzle",
    )
    size: SizeRamp = key(
        "Columns x rows, up to 60x60; a crossword may use fewer. A ramp: 8..15.",
        shown="by the level and the words",
    )

"""The order of a line that mixes directions, by the Unicode Bidirectional Algorithm."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from bidi import algorithm
from bidi.mirror import MIRRORED

from puzzlebook.text.scripts import JOINERS, runs_right_to_left

# The algorithm would drop a joiner. A mark in its place takes the direction of the letter before.
JOINERS_AS_MARKS = str.maketrans(dict.fromkeys(JOINERS, "\N{COMBINING GRAPHEME JOINER}"))
STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # how each class counts beside a bracket
OPENING = "Ps"

Character = dict[str, Any]  # as python-bidi holds one


class DirectedRun(NamedTuple):
    text: str  # as it is typed
    is_reversed: bool


def directed_runs(line: str) -> Iterator[DirectedRun]:
    """The stretches of the line that each run one way, from the left."""
    for level, run in groupby(_in_visual_order(line), key=lambda character: character["level"]):
        indexes = sorted(character["index"] for character in run)
        yield DirectedRun("".join(line[index] for index in indexes), is_reversed=level % 2 == 1)


def _in_visual_order(line: str) -> list[Character]:
    """The steps of python-bidi's `get_display`, which keeps the levels to itself."""
    level = int(runs_right_to_left(line))
    storage = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(line.translate(JOINERS_AS_MARKS), storage)
    for index, character in enumerate(storage["chars"]):
        character["index"] = index
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _resolve_brackets(storage["chars"], storage["base_dir"])
    algorithm.resolve_neutral_types(storage, debug=False)
    algorithm.resolve_implicit_levels(storage, debug=False)
    algorithm.reorder_resolved_levels(storage, debug=False)
    return list(storage["chars"])


def _resolve_brackets(characters: list[Character], base: str) -> None:
    """Rule N0, which python-bidi lacks: both brackets of a pair run the same way."""
    for opening, closing in sorted(_bracket_pairs(characters)):
        inside, before = _directions(characters[opening:closing]), _directions(characters[:opening])
        if inside:
            direction = base if base in inside or not before else before[-1]
            characters[opening]["type"] = characters[closing]["type"] = direction


def _directions(characters: list[Character]) -> list[str]:
    return [STRONG[each["type"]] for each in characters if each["type"] in STRONG]


def _bracket_pairs(characters: list[Character]) -> Iterator[tuple[int, int]]:
    awaited: list[tuple[int, str]] = []
    for index, sign in enumerate(character["ch"] for character in characters):
        if unicodedata.category(sign) == OPENING and sign in MIRRORED:
            awaited.append((index, MIRRORED[sign]))
        elif awaited and sign == awaited[-1][1]:
            yield awaited.pop()[0], index

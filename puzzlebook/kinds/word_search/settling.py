"""From an item of an entry to a word search's settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem, refuse
from puzzlebook.core.geometry import Size
from puzzlebook.core.wording import listing, quoted
from puzzlebook.kinds.interface import Bookwide, EntryItem, Slot
from puzzlebook.kinds.shared.capacity import EASY_CELL, most_cells_across
from puzzlebook.kinds.shared.levels import USUAL_LEVEL, at_level
from puzzlebook.kinds.shared.spec_keys import size_along
from puzzlebook.kinds.shared.word_lists.picking import LIKED_LENGTHS, Wants, example_words, picked
from puzzlebook.kinds.shared.word_lists.words import (
    LONGEST_SIDE,
    Topic,
    Word,
    letters_of,
    run_from_the_right,
)
from puzzlebook.kinds.word_search.drawing import SearchLook
from puzzlebook.kinds.word_search.engine.board import DIRECTIONS
from puzzlebook.kinds.word_search.engine.nesting import nests_of
from puzzlebook.kinds.word_search.params import SearchParams
from puzzlebook.kinds.word_search.settings import SearchSettings
from puzzlebook.kinds.word_search.shaping import board_for, size_for
from puzzlebook.kinds.word_search.spec_keys import LOWER, WordSearchKeys
from puzzlebook.spec.values import whole_level

Item = EntryItem[WordSearchKeys]

# For each level.
SIDES = (8, 10, 13, 15, 18)
WORDS = (6, 10, 15, 20, 26)
DIRECTION_COUNTS = (2, 3, 4, 6, 8)

# The share of the cells that the letters take, at most, if no size is given.
DENSITY, SHAPED_DENSITY = 0.62, 0.56
MESSAGE_DENSITY = 0.78  # so that little is left over but the message
CELLS_FOR_A_WORD = 10  # where room is scarce
SHAPED_CELL = 17  # points
CELL_EMS = 1.5  # of large print
FEWEST_WORDS = 3
EXAMPLE_SIDE = 6
ARROWS = dict(zip(DIRECTIONS, "⇨⇩⬂⬀⇦⇧⬃⬁", strict=True))  # the thin ones are partly emoji
NO_BREAK = "\N{NO-BREAK SPACE}"


def settle_search(item: Item, book: Bookwide) -> SearchSettings:
    keys, level = item.keys, item.level or USUAL_LEVEL
    shape, message = item.turn_of(keys.shape), item.turn_of(keys.message)
    given = size_along(item, keys.size) if keys.size else None
    most = most_cells_across(book, keys.per_page, SHAPED_CELL if shape else EASY_CELL, CELL_EMS)
    directions = keys.directions or tuple(DIRECTIONS)[: DIRECTION_COUNTS[whole_level(level) - 1]]
    params = SearchParams(
        (), given or size_for(most, shape), item.level, directions, shape, message, keys.language
    )
    topic, words = picked(item, book.dealer, _wants(params))
    refuse(nesting_faults(words))
    if not keys.directions and run_from_the_right(words):
        directions = tuple(name for name in DIRECTIONS if _mirrored(name) in directions)
    params = replace(params, words=words, directions=directions)
    if not given:
        params = replace(params, size=_size_for_words(params, most))
    look = SearchLook(keys.case == LOWER, topic.list_heading)
    arrows = NO_BREAK.join(ARROWS[name] for name in directions)
    caption = f"{book.words['find_message' if message else 'find_words']} {arrows}"
    return SearchSettings(keys, params, caption, topic, look)


def nesting_faults(words: Sequence[Word]) -> Iterator[Problem]:
    by_letters = {word.letters: word for word in words}
    for letters, nests in nests_of(list(by_letters)).items():
        if len(nests) > 1:
            word, hosts = by_letters[letters], dict.fromkeys(by_letters[n.host] for n in nests)
            where = listing((quoted(host.text) for host in hosts), "and")
            message = f"{quoted(word.text)} could be found {len(nests)} times, within {where}"
            yield Problem(word.place, f"{message}; remove {quoted(word.text)}")


def solved_example(seed: str, slot: Slot) -> Marks:
    words = example_words(slot.style.words)
    size = size_for(max(EXAMPLE_SIDE, *(len(word.letters) for word in words)), None)
    params = SearchParams(words, size, None, tuple(DIRECTIONS)[: DIRECTION_COUNTS[1]])
    settings = SearchSettings(
        WordSearchKeys.model_construct(), params, "", Topic(words), SearchLook()
    )
    return settings.example_in(slot, seed)


def _mirrored(direction: str) -> str:
    down, across = DIRECTIONS[direction]
    return next(name for name, step in DIRECTIONS.items() if step == (down, -across))


def _wants(roomiest: SearchParams) -> Wants:
    level, board = roomiest.level or USUAL_LEVEL, roomiest.board
    free = len(board.indexes) - len(letters_of(roomiest.message))
    count = min(round(at_level(WORDS, level)), max(FEWEST_WORDS, free // CELLS_FOR_A_WORD))
    lengths = range(1, max(board.size) + 1)
    held = (n for n in lengths if any(board.holds(n, name) for name in roomiest.directions))
    longest = max(held, default=0)
    liked = min(at_level(LIKED_LENGTHS, level), sqrt(max(0, free)))
    return Wants(count, round(liked), lambda words: not any(nesting_faults(words)), longest)


def _size_for_words(params: SearchParams, most: int) -> Size:
    """The level's size if the paper has room for it, or a larger one if the words need it."""
    level, lengths = params.level or USUAL_LEVEL, [len(word.letters) for word in params.words]
    letters = sum(lengths) + len(letters_of(params.message))
    density = MESSAGE_DENSITY if params.message else SHAPED_DENSITY if params.shape else DENSITY
    first = 2 if params.message else min(most, round(at_level(SIDES, level)))
    for side in range(first, LONGEST_SIDE):
        board = board_for(size_for(side, params.shape), params.shape)
        holds_longest = any(board.holds(max(lengths), name) for name in params.directions)
        if holds_longest and letters <= density * len(board.indexes):
            break
    return board.size

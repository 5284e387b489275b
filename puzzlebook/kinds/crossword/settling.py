"""From an item of an entry to a crossword's settings."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem, SpecError
from puzzlebook.core.geometry import Size
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.crossword.drawing import NUMBERED_CELL, CrosswordLook
from puzzlebook.kinds.crossword.engine.making import unjoinable
from puzzlebook.kinds.crossword.params import CrosswordParams
from puzzlebook.kinds.crossword.settings import CrosswordSettings
from puzzlebook.kinds.crossword.spec_keys import CrosswordKeys
from puzzlebook.kinds.interface import Bookwide, EntryItem, Slot
from puzzlebook.kinds.shared.capacity import EASY_CELL, count_at_level, most_cells_across
from puzzlebook.kinds.shared.levels import USUAL_LEVEL, at_level
from puzzlebook.kinds.shared.spec_keys import size_along
from puzzlebook.kinds.shared.word_lists.picking import LIKED_LENGTHS, Wants, example_words, picked
from puzzlebook.kinds.shared.word_lists.words import LONGEST_SIDE, Topic, Word
from puzzlebook.spec.values import whole_level

Item = EntryItem[CrosswordKeys]

WORDS = (6, 9, 14, 20, 28)  # for each level

# A grid's letters, counted in every word, over its cells: with room to spare, and at the most.
LOOSE, TIGHT = 0.4, 0.42
SPARE_CELLS = 2  # beyond the longest word
CELLS_FOR_A_WORD = 15  # where room is scarce
FEWEST_WORDS = 2
SURE_TO_JOIN = 10  # words, to which another that shares a letter can always be added


def settle_crossword(item: Item, book: Bookwide) -> CrosswordSettings:
    keys, level = item.keys, item.level or USUAL_LEVEL
    most = most_cells_across(book, keys.per_page, EASY_CELL, NUMBERED_CELL)
    given = size_along(item, keys.size) if keys.size else None
    topic, words = picked(item, book.dealer, _wants(given or Size(most, most), level))
    params = CrosswordParams(words, given or _size_for(words, most), item.level)
    if letters := unjoinable(tuple(word.letters for word in words)):
        word, advice = params.word_of(letters), "remove it, or add words that share its letters"
        raise SpecError.at(word.place, f"{quoted(word.text)} cannot join the other words; {advice}")
    wants_bank = whole_level(level) == 1 if keys.word_bank is None else keys.word_bank
    look = CrosswordLook(wants_bank and params.has_clues, topic.list_heading)
    caption = book.words["solve_clues" if params.has_clues else "fill_in"]
    return CrosswordSettings(keys, params, caption, topic, look)


def word_conflicts(item: Item) -> Iterator[Problem]:
    topic = item.turn_of(item.keys.word_list)
    words = topic.words if topic else ()
    if any(word.clue for word in words):
        for word in (word for word in words if not word.clue):
            advice = "give every word one, or none. If it is part of a clue, put that in quotes"
            yield Problem(word.place, f"{quoted(word.text)} has no clue; {advice}")
    if item.keys.is_sound and (len(words) == 1 or item.keys.pick == 1):
        message = f"a crossword needs at least {FEWEST_WORDS} words; give more"
        yield Problem(item.keys.place("pick", "word_list"), message)


def solved_example(seed: str, slot: Slot) -> Marks:
    words = example_words(slot.style.words)
    params = CrosswordParams(words, _size_for(words, LONGEST_SIDE), None)
    keys = CrosswordKeys.model_construct()
    return CrosswordSettings(keys, params, "", Topic(words), CrosswordLook()).example_in(slot, seed)


def _wants(roomiest: Size, level: int) -> Wants:
    count = count_at_level(WORDS, level, roomiest.columns * roomiest.rows // CELLS_FOR_A_WORD)
    liked = min(round(at_level(LIKED_LENGTHS, level)), min(roomiest) - 1)
    return Wants(max(FEWEST_WORDS, count), liked, _can_join, max(roomiest))


def _can_join(words: Sequence[Word]) -> bool:
    *others, new = words
    if others and all(set(new.letters).isdisjoint(other.letters) for other in others):
        return False
    return len(others) >= SURE_TO_JOIN or not unjoinable(tuple(word.letters for word in words))


def _size_for(words: Sequence[Word], most: int) -> Size:
    """With room to spare if the paper has it."""
    lengths = [len(word.letters) for word in words]
    loose = max(max(lengths), ceil(sqrt(sum(lengths) / LOOSE)) - 1) + SPARE_CELLS
    tight = max(max(lengths), ceil(sqrt(sum(lengths) / TIGHT)))
    side = min(LONGEST_SIDE, max(tight, min(most, loose)))
    return Size(side, side)

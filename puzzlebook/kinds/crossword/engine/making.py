"""Making a crossword: the first good one of many attempts, and the letters that are given in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import sqrt

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.crossword.engine.grid import Clues, CrosswordGrid
from puzzlebook.kinds.crossword.engine.solving import doubtful_cell
from puzzlebook.kinds.crossword.engine.weaving import Weave
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.levels import at_level
from puzzlebook.kinds.shared.word_lists.words import LONGEST_SIDE, Letters, NoRoomError

GOOD_DENSITY = 0.39
MANY_WORDS = 14  # with fewer a looser weave will do, or a class would share the few dense ones
MOST_WEAVES, MOST_OVERSIZED = 14, 6  # that are tried for a good one, and for one that fits
REWORKS_PER_WORD, MOST_REWORKED = 2, 800  # of each weave, and the words in all of those
MOST_PLACINGS = 2400  # of single words, in all the attempts together

# For each level, the share of the words whose first letter is given.
INITIALS = (0.5, 0.25, 0, 0, 0)


def make_grid(clues: Clues, most: Size, rng: Rng) -> CrosswordGrid:
    """If it can, one that has a single solution with no letter given. Raises NoRoomError."""
    longest = max(sorted(clues), key=len)
    if len(longest) > max(most) or sum(map(len, clues)) > most.columns * most.rows:
        raise NoRoomError(longest)
    aim = GOOD_DENSITY * min(1, sqrt(len(clues) / MANY_WORDS))
    fitting: list[Weave] = []
    for count, first in enumerate(islice(_weaves(sorted(clues), most, rng), MOST_WEAVES)):
        if count == MOST_OVERSIZED and not fitting:
            break
        for weave in (each for each in _reworks(first, aim, rng) if not each.excess):
            fitting.append(weave)
            if weave.density >= aim and not doubtful_cell(CrosswordGrid.of(weave), clues, {}):
                return CrosswordGrid.of(weave)
    if not fitting:
        raise NoRoomError(longest)
    return CrosswordGrid.of(max(fitting, key=lambda weave: weave.density))


def _reworks(weave: Weave, aim: float, rng: Rng) -> Iterator[Weave]:
    """The weave, and then others from it, each as good as the last."""

    def merit(each: Weave) -> tuple[int, float]:
        return -each.excess, min(aim, each.density)

    yield weave
    for _ in range(min(len(weave.spots) * REWORKS_PER_WORD, MOST_REWORKED // len(weave.spots))):
        if (other := weave.reworked(rng)) and merit(other) >= merit(weave):
            weave = other
            yield weave


def given_cells(grid: CrosswordGrid, clues: Clues, level: int, rng: Rng) -> frozenset[Cell]:
    """Those that the level gives as a help, and any that it takes to leave one solution."""
    helped = rng.shuffled(grid.answers)[: int(at_level(INITIALS, level) * len(grid.answers))]
    givens = {answer.cells[0]: answer.letters[0] for answer in helped}
    while cell := doubtful_cell(grid, clues, givens):
        givens[cell] = grid.letters[cell]
    return frozenset(givens)


@lru_cache(maxsize=4096)
def unjoinable(words: tuple[Letters, ...]) -> Letters | None:
    """A word that cannot be joined to the others in a grid of any size."""
    try:
        next(_weaves(sorted(words), Size(LONGEST_SIDE, LONGEST_SIDE), Rng("trial")))
    except NoRoomError as error:
        return error.word
    return None


def _weaves(words: Sequence[Letters], most: Size, rng: Rng) -> Iterator[Weave]:
    """Those that hold every word. Raises NoRoomError if there is none."""
    left_out: Counter[Letters] = Counter()
    has_found = False
    for _ in range(MOST_PLACINGS // len(words)):
        weave = Weave(most)
        if waiting := weave.add_all(words, rng):
            placed = list(weave.spots)
            left_out.update(placed if len(placed) < len(waiting) else waiting)
        else:
            has_found = True
            yield weave
    if not has_found:
        raise NoRoomError(max(left_out, key=left_out.__getitem__))

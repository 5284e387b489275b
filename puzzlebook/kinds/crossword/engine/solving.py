"""Whether the words fit a grid in only one way. Two can swap only if they have the same clue."""

from collections.abc import Iterator, Mapping
from itertools import islice

from puzzlebook.kinds.crossword.engine.grid import Answer, Clues, CrosswordGrid
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.word_lists.words import Letters

MOST_STEPS = 3000  # of a search, after which a grid counts as in doubt

Options = dict[Answer, list[Letters]]  # for each empty place, the words that may still go there


def doubtful_cell(grid: CrosswordGrid, clues: Clues, givens: Mapping[Cell, str]) -> Cell | None:
    """A cell in which another solution may differ, or None if there is just the one."""
    options = {
        place: [word for word in clues if _may_fill(place, word, clues, givens)]
        for place in grid.answers
    }
    steps = _steps(options, {}, _crossers(grid))
    written: dict[Answer, Letters] = {}
    for written in islice(steps, MOST_STEPS):
        if len(written) == len(options) and (cell := _difference(written)):
            return cell
    if next(steps, None) is None:
        return None
    return _difference(written) or next(cell for cell in grid.letters if cell not in givens)


def _may_fill(place: Answer, word: Letters, clues: Clues, letters: Mapping[Cell, str]) -> bool:
    is_alike = len(word) == len(place.letters) and clues[word] == clues[place.letters]
    return is_alike and all(
        letters.get(c, own) == own for c, own in zip(place.cells, word, strict=True)
    )


def _crossers(grid: CrosswordGrid) -> dict[Answer, dict[Answer, tuple[int, int]]]:
    """For each place, those that cross it, with the index of the shared cell in both."""
    return {
        place: {
            other: (place.cells.index(cell), other.cells.index(cell))
            for other in grid.answers
            if other.is_across != place.is_across
            for cell in set(place.cells) & set(other.cells)
        }
        for place in grid.answers
    }


def _steps(
    options: Options,
    written: dict[Answer, Letters],
    crossers: dict[Answer, dict[Answer, tuple[int, int]]],
) -> Iterator[dict[Answer, Letters]]:
    """Every state of a search that fills the place with the fewest options first."""
    yield written
    if not options:
        return
    place = min(options, key=lambda each: len(options[each]))
    for word in options[place]:
        rest = {
            p: [w for w in words if w != word] for p, words in options.items() if p is not place
        }
        for other, (here, there) in crossers[place].items():
            if other in rest:
                rest[other] = [each for each in rest[other] if each[there] == word[here]]
        yield from _steps(rest, written | {place: word}, crossers)


def _difference(written: Mapping[Answer, Letters]) -> Cell | None:
    for place, word in written.items():
        for cell, letter, meant in zip(place.cells, word, place.letters, strict=True):
            if letter != meant:
                return cell
    return None

"""A grid of numbers or signs, with one way through it from the top row to the bottom."""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.answer_path.engine.board import Board, Exit, Stop, beside, lines_of
from puzzlebook.text.rude_words import RudeWords

MOST_STARTS, STEPS_BACK = 200, 8  # for each stone of the way, before starting afresh
PACE = 0.3  # the chance, per row by which the way is ahead of its share, that it holds back
WAYS_COMPARED = 4  # of which that with the most turns is taken
MOST_REDRAWS = 200  # of decoys that spell a rude word
NO_SIGN = "•"  # where no decoy will do

Decoy = Callable[[int], str]  # for a solver who has passed so many stones


def stone_board(
    texts: Sequence[str], decoy: Decoy, size: Size, rude: RudeWords | None, rng: Rng
) -> Board | None:
    """None if the grid has no room for so long a way. Its answer is left to the caller."""
    ways = filter(None, (_way(size, len(texts), rng) for _ in range(MOST_STARTS)))
    way = max(islice(ways, WAYS_COMPARED), key=_turns, default=None)
    if not way:
        return None
    signs = dict(zip(way, texts, strict=True))
    for index in range(size.cells):
        if index not in way:
            signs[index] = _decoy_at(index, way, texts, decoy, size)
    if rude and not _mend(
        signs, way, lambda at: _decoy_at(at, way, texts, decoy, size), size, rude
    ):
        return None
    stops = (
        Stop(signs[index], tuple(Exit(signs[other], other) for other in beside(index, size)))
        for index in range(len(signs))
    )
    return Board(size, tuple(stops), tuple(way), "")


def _way(size: Size, length: int, rng: Rng) -> list[int] | None:
    """It never comes near itself, even at a corner, so that no step can be skipped."""
    way = [rng.below(size.columns)]
    untried = [_onward(way, size, length, rng)]
    for _ in range(STEPS_BACK * length):
        if len(way) == length or not way:
            break
        if untried[-1]:
            way.append(untried[-1].pop())
            untried.append(_onward(way, size, length, rng))
        else:
            del way[-1], untried[-1]
    return way if len(way) == length else None


def _turns(way: list[int]) -> int:
    steps = (after - before for before, after in pairwise(way))
    return sum(first != second for first, second in pairwise(steps))


def _onward(way: list[int], size: Size, length: int, rng: Rng) -> list[int]:
    """The stones that may come next, the likeliest last."""
    earlier, left = set(way[:-2]), length - len(way) - 1
    due_row = size.rows * len(way) / length
    free = [
        index
        for index in beside(way[-1], size)
        if index not in way[-2:]
        and earlier.isdisjoint(beside(index, size, with_corners=True))
        and size.rows - 1 - index // size.columns <= left
    ]
    return sorted(free, key=lambda at: rng.random() - PACE * max(0, at // size.columns - due_row))


def _decoy_at(index: int, way: list[int], texts: Sequence[str], decoy: Decoy, size: Size) -> str:
    """One that would tempt from the nearest stone of the way, and is right from none."""
    near = beside(index, size, with_corners=True)
    due = {text for stone, text in zip(way, texts[1:], strict=False) if stone in near}
    row, column = divmod(index, size.columns)
    distances = [abs(at // size.columns - row) + abs(at % size.columns - column) for at in way]
    offers = (decoy(distances.index(min(distances)) + 1) for _ in range(MOST_REDRAWS))
    return next((text for text in offers if text not in due), NO_SIGN)


def _mend(
    signs: dict[int, str], way: list[int], redraw: Callable[[int], str], size: Size, rude: RudeWords
) -> bool:
    """Change decoys until no line spells a rude word, and say whether that could be done."""
    for attempt in range(MOST_REDRAWS + len(signs)):
        runs = (line[at] for line in lines_of(size) for at in rude.find([signs[i] for i in line]))
        run = next(runs, None)
        if run is None:
            return True
        if decoys := [index for index in run if index not in way]:
            index = decoys[attempt % len(decoys)]
            signs[index] = redraw(index) if attempt < MOST_REDRAWS else NO_SIGN
    return False

"""A solver that ignores the questions does no better than chance.

Each rule of thumb ranks the exits of every box on the right way. Its hits are counted against those
that tossing a coin would be expected to get.
"""

from itertools import pairwise
from math import dist, sqrt

import pytest

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.answer_path.engine.questioning import question_board
from puzzlebook.kinds.shared.lessons.sums import OPERATIONS, Sums
from tests.kinds.arithmetic import value

LIKELY = 3.5  # standard deviations within which a fair rule's hits fall


def place(board, box):
    return divmod(box, board.size.columns)


def steps_to_finish(board, box):
    boxes, steps = {box}, 0
    while board.way[-1] not in boxes:
        boxes, steps = {way.to for at in boxes for way in board.stops[at].exits}, steps + 1
    return steps


LAYOUT_RULES = {
    "fewest steps to the finish": steps_to_finish,
    "nearest the finish": lambda board, box: dist(place(board, box), place(board, board.way[-1])),
    "lowest": lambda board, box: place(board, box)[0],
    "rightmost": lambda board, box: place(board, box)[1],
    "most ways out": lambda board, box: len(board.stops[box].exits),
    "most often asked": lambda board, box: sum(s.ask == board.stops[box].ask for s in board.stops),
    "most ways in": lambda board, box: sum(w.to == box for s in board.stops for w in s.exits),
}
ANSWER_RULES = {
    "largest": lambda text, _: value(text),
    "in the middle": lambda text, others: sum(abs(value(text) - value(o)) for o in others),
    "even": lambda text, _: value(text).numerator % 2,
    "round": lambda text, _: text[-1] in "05",
    "longest": lambda text, _: len(text),
    "most like the others": lambda text, others: sum(len(set(text) & set(o)) for o in others),
}


def luck(forks):
    """How far either end of a ranking beats chance. A fork's first rank is the right exit's."""
    deviations = []
    for best in (max, min):
        excess = variance = 0
        for ranks in forks:
            tied = ranks.count(best(ranks))
            excess += (ranks[0] == best(ranks)) / tied - 1 / len(ranks)
            variance += 1 / (tied * len(ranks)) - 1 / len(ranks) ** 2
        deviations.append(excess / sqrt(variance) if variance > 1e-9 else 0)
    return max(deviations)


def test_the_measure_finds_a_rule_that_works():
    assert luck([[1, 0]] * 70 + [[0, 1]] * 30) > LIKELY > luck([[1, 0], [0, 1]] * 50)


@pytest.mark.parametrize(
    ("size", "steps", "questions", "sheets"),
    [
        (Size(4, 4), 7, 15, 60),
        pytest.param(Size(3, 4), 6, 11, 150, marks=pytest.mark.long),
        pytest.param(Size(4, 5), 9, 19, 150, marks=pytest.mark.long),
        pytest.param(Size(4, 5), 8, 12, 100, marks=pytest.mark.long),
        pytest.param(Size(5, 6), 12, 29, 100, marks=pytest.mark.long),
    ],
)
def test_the_layout_tells_nothing(size, steps, questions, sheets):
    sums = Sums.of(["add"], (), None, 300).drawn(questions, "1")
    boards = [question_board(sums, size, steps, "en", str(seed)) for seed in range(sheets)]
    forks = [
        (board, sorted((way.to for way in board.stops[box].exits), key=lambda to: to != right))
        for board in boards
        for box, right in pairwise(board.way)
    ]
    found = {
        name: luck([[rule(board, box) for box in boxes] for board, boxes in forks])
        for name, rule in LAYOUT_RULES.items()
    }
    assert {name: z for name, z in found.items() if z > LIKELY} == {}


@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_look_of_an_answer_tells_nothing(operation):
    sums = Sums.of([operation], (), None, 300)
    offered = [(q.answer, *q.wrong) for seed in range(40) for q in sums.drawn(12, str(seed))]
    found = {
        name: luck([[rule(text, texts) for text in texts] for texts in offered])
        for name, rule in ANSWER_RULES.items()
    }
    assert {name: z for name, z in found.items() if z > LIKELY} == {}

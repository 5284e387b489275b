"""Putting questions in the boxes, and their answers on the paths."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.answer_path.engine.board import Board, Exit, Stop
from puzzlebook.kinds.answer_path.engine.code_letters import lettered
from puzzlebook.kinds.answer_path.engine.network import Network, make_network
from puzzlebook.kinds.shared.lessons.questions import Question

MOST_EXITS = 3
DEALS = 20  # that are compared, where questions must repeat


def question_board(
    questions: Sequence[Question], size: Size, steps: int, language: str, seed: str
) -> Board | None:
    """None if no way through a grid of this size has so many steps."""
    rng = Rng("answer-path", seed)
    most_exits = min(MOST_EXITS, 1 + min(len(question.wrong) for question in questions))
    network = make_network(size, steps, most_exits, rng)
    code = network and lettered(network, size, language, Rng("code", seed))
    if not (network and code):
        return None
    deals = (_dealt(questions, network, rng) for _ in range(DEALS))
    dealt = min(deals, key=lambda deal: _echoes(deal, network))
    (word, letters), right = code, dict(pairwise(network.way))
    stops = [
        Stop(dealt[box].ask, _exits(dealt[box], onward, right.get(box), rng), letters[box])
        for box, onward in enumerate(network.exits[:-1])
    ]
    return Board(size, (*stops, Stop("", ())), tuple(network.way), word)


def _dealt(questions: Sequence[Question], network: Network, rng: Rng) -> dict[int, Question]:
    """The right way gets its own first, so none comes twice on it while there are others."""
    others = rng.shuffled(box for box in range(len(network.exits)) if box not in network.way)
    return dict(zip([*network.way[:-1], *others], cycle(rng.shuffled(questions))))


def _echoes(dealt: dict[int, Question], network: Network) -> int:
    """How many paths join a question to itself. Only a wrong one can, so each is a hint."""
    paths = ((box, to) for box, onward in enumerate(network.exits) for to in onward)
    return sum(dealt[box] == dealt.get(to) for box, to in paths)


def _exits(question: Question, onward: list[int], right: int | None, rng: Rng) -> tuple[Exit, ...]:
    """A box off the right way has a right answer too, or it would show itself to be off."""
    right = rng.pick(onward) if right is None else right
    wrong = iter(rng.shuffled(question.wrong))
    return tuple(Exit(question.answer if to == right else next(wrong), to) for to in onward)

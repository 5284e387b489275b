"""Putting questions in the boxes, and their answers on the paths."""

from collections.abc import Sequence
from itertools import pairwise

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.answer_path.engine.board import Board, Exit, Stop
from puzzlebook.kinds.answer_path.engine.code_letters import lettered
from puzzlebook.kinds.answer_path.engine.network import Network, make_network
from puzzlebook.kinds.shared.lessons.questions import Question

MOST_EXITS = 3
DEALS = 30  # that are compared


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
    word, letters = code
    deals = (_stops(questions, network, letters, rng) for _ in range(DEALS))
    return Board(size, min(deals, key=_echoes), tuple(network.way), word)


def _stops(
    questions: Sequence[Question], network: Network, letters: list[str], rng: Rng
) -> tuple[Stop, ...]:
    dealt, right = _dealt(questions, network, rng), dict(pairwise(network.way))
    stops = (
        Stop(dealt[box].ask, _exits(dealt[box], onward, right.get(box), rng), letters[box])
        for box, onward in enumerate(network.exits[:-1])
    )
    return *stops, Stop("", ())


def _dealt(questions: Sequence[Question], network: Network, rng: Rng) -> dict[int, Question]:
    """None comes twice on the right way while there are others.

    The way's are taken at even steps through a deck with the repeats side by side, so that a
    question that repeats is no likelier to lie off it than on it.
    """
    on_way, size = network.way[:-1], len(network.exits) - 1
    order, start = rng.shuffled(questions), rng.below(size)
    deck = [order[card * len(order) // size] for card in range(size)]
    spaced = [deck[(start + step * size) // len(on_way)] for step in range(len(on_way))]
    own = list(dict.fromkeys([*spaced, *deck]))[: len(on_way)]
    for question in own:
        deck.remove(question)
    others = [box for box in range(size) if box not in on_way]
    return dict(zip([*on_way, *others], [*rng.shuffled(own), *rng.shuffled(deck)], strict=True))


def _echoes(stops: tuple[Stop, ...]) -> tuple[int, int]:
    """How many paths join a question to itself, and how many bring a box an answer that it offers.

    The first can only be wrong, so they are hints. The second tempt a child to walk backwards.
    """
    paths = [(stop, label, stops[to]) for stop in stops for label, to in stop.exits]
    return (
        sum(start.ask == end.ask for start, _, end in paths),
        sum(label in dict(end.exits) for _, label, end in paths),
    )


def _exits(question: Question, onward: list[int], right: int | None, rng: Rng) -> tuple[Exit, ...]:
    """A box off the right way has a right answer too, or it would show itself to be off."""
    right = rng.pick(onward) if right is None else right
    wrong = iter(rng.shuffled(question.wrong))
    return tuple(Exit(question.answer if to == right else next(wrong), to) for to in onward)

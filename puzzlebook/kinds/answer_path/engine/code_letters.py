"""The letter in each box: a code word along the right way, and no word along any other."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.answer_path.engine.board import lines_of
from puzzlebook.kinds.answer_path.engine.network import Exits, Network, reached
from puzzlebook.text.rude_words import RudeWords, plain

FOLDER = Path(__file__).parent / "code_words"  # model-written
LONGEST_WORD = 10  # letters; a longer way spells two words
MOST_TRIES = 60


def lettered(network: Network, size: Size, language: str, rng: Rng) -> tuple[str, list[str]] | None:
    """The code, and each box's letter. The finish has none."""
    rude = RudeWords.of(language)
    for _ in range(MOST_TRIES):
        code = _code(len(network.way) - 1, language, rng)
        letters = _letters(network, code.replace(" ", ""), language, rng)
        lines = ([letters[box] for box in line] for line in lines_of(size))
        is_rude = any(any(rude.find(line)) for line in lines) or _is_rude_on_foot(
            network.exits, letters, rude
        )
        if not is_rude and list(_word_ways(network.exits, letters, code, language)) == [
            network.way
        ]:
            return code, letters
    return None


@cache
def code_words(language: str) -> tuple[str, ...]:
    return tuple((FOLDER / f"{language}.txt").read_text("utf-8").split())


def _code(length: int, language: str, rng: Rng) -> str:
    lengths = [length] if length <= LONGEST_WORD else [length // 2, length - length // 2]
    words = rng.shuffled(code_words(language))
    chosen: list[str] = []
    for wanted in lengths:
        chosen.append(next(word for word in words if len(word) == wanted and word not in chosen))
    return " ".join(chosen)


def _letters(network: Network, code: str, language: str, rng: Rng) -> list[str]:
    """A wrong box's letter could follow the one before it in a word, so it looks no less right."""
    exits, way = network
    letters = dict(zip(way, [*code, ""], strict=True))
    pairs = [pair for word in code_words(language) for pair in pairwise(word)]
    for box in dict.fromkeys([*way, *reached(exits)]):
        for onward in (other for other in exits[box] if other not in letters):
            taken = {letters.get(other) for other in exits[box]}
            likely = [b for a, b in pairs if a == letters[box] and b not in taken]
            letters[onward] = rng.pick(likely or [b for _, b in pairs])
    return [letters[box] for box in range(len(exits))]


def _word_ways(exits: Exits, letters: list[str], code: str, language: str) -> Iterator[list[int]]:
    """Each way from the start to the finish that spells the code, or another listed word."""
    words = (code.replace(" ", ""), *code_words(language))
    ways = [[0]]
    for way in ways:
        spelt = "".join(letters[box] for box in way)
        if not exits[way[-1]] and spelt in words:
            yield way
        if any(word.startswith(spelt) for word in words):
            ways += ([*way, box] for box in exits[way[-1]])


def _is_rude_on_foot(exits: Exits, letters: list[str], rude: RudeWords) -> bool:
    """Whether any walk along the paths spells a rude word."""
    walks = [(box, plain(letter)) for box, letter in enumerate(letters)]
    for box, text in walks:
        if rude.is_rude(text):
            return True
        if rude.is_part(text):
            walks += ((onward, text + plain(letters[onward])) for onward in exits[box])
    return False

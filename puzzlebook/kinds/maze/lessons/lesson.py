"""Lessons: what is written in a maze's cells so that its route teaches something."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from puzzlebook.canvas.pictures import Picture, file_or_text
from puzzlebook.core.geometry import spread
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.trees import search

# Decoys come from the word itself and from letters that all users of its alphabet know.
ALPHABETS = ("ABDEFGHIKLMNOPRSTU", "АБВГДЕЖЗИКЛМНОПРСТУ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥ", "0123456789")
MOST_STEPS = 25


class Label(NamedTuple):
    cell: int
    text: str
    is_question: bool = False  # the number at a quiz's fork


class LabelledMaze(NamedTuple):
    candidate: Candidate
    labels: tuple[Label, ...] = ()
    answer: str = ""  # for the key


class Lesson(Protocol):
    """A lesson chooses its maze by cells alone: never by paper or font."""

    @property
    def spec(self) -> dict[str, object]:
        """As it is written in an entry."""

    @property
    def seed_key(self) -> object:
        """The part of it that a derived seed comes from."""

    @property
    def ample_cells(self) -> int:
        """An omitted size has at least so many, if the labels leave room."""

    @property
    def fewest_cells(self) -> int: ...

    @property
    def samples(self) -> list[str]:
        """Labels as wide as any that it can write."""

    def label_maze(self, candidate: Candidate, rng: Rng) -> LabelledMaze | None:
        """None if it does not fit this maze."""


@dataclass(frozen=True)
class Spell:
    word: str

    @property
    def spec(self) -> dict[str, object]:
        return {"spell": self.word}

    seed_key = spec

    @property
    def fewest_cells(self) -> int:
        count = len(self.letters)
        return max(18, 2 * count + count * count // 7)  # a route grows slower than its maze

    ample_cells = fewest_cells

    @property
    def letters(self) -> list[str]:
        return [letter for letter in spelled(self.word) if not letter.isspace()]

    @property
    def samples(self) -> list[str]:
        upper = self.word.upper()
        alphabet = next((a for a in ALPHABETS if any(c in a for c in upper)), "")
        return sorted({*self.letters, *(alphabet if self.word == upper else alphabet.lower())})

    def label_maze(self, candidate: Candidate, rng: Rng) -> LabelledMaze | None:
        letters, pool = self.letters, self.samples

        def decoy(passed: int) -> str:
            due = "".join(letters[passed : passed + 1]).casefold()
            return rng.pick([c for c in pool if c.casefold() != due] or ["?"])

        labels = _trail(candidate, letters, decoy, rng)
        return LabelledMaze(candidate, labels, self.word) if labels else None


@dataclass(frozen=True)
class CountBy:
    step: int
    ample_cells = fewest_cells = 20

    @property
    def spec(self) -> dict[str, object]:
        return {"count_by": self.step}

    seed_key = spec

    @property
    def samples(self) -> list[str]:
        return ["0" * len(str(self.step * (MOST_STEPS + 5)))]

    def label_maze(self, candidate: Candidate, rng: Rng) -> LabelledMaze | None:
        count = min(MOST_STEPS, len(writable(candidate.maze, candidate.route)))
        numbers = [str(self.step * (i + 1)) for i in range(max(5, count))]

        def decoy(passed: int) -> str:
            if self.step == 1:
                return str(rng.pick([n for n in range(1, count + 4) if abs(n - passed) > 1]))
            near = max(0, passed - 1) + rng.below(5)
            return str(near * self.step + 1 + rng.below(self.step - 1))

        labels = _trail(candidate, numbers, decoy, rng)
        answer = f"{numbers[0]}, {numbers[1]}, {numbers[2]} … {numbers[-1]}"
        return LabelledMaze(candidate, labels, answer) if labels else None


@dataclass(frozen=True)
class Collect:
    icon: str | Picture
    seed_key = "collect"  # another picture changes no maze
    ample_cells = fewest_cells = 20

    @property
    def spec(self) -> dict[str, object]:
        return {"collect": file_or_text(self.icon)}

    @property
    def samples(self) -> list[str]:
        return ["M"]  # as wide as a picture

    def label_maze(self, candidate: Candidate, rng: Rng) -> LabelledMaze | None:
        route = writable(candidate.maze, candidate.route)
        count = 3 + rng.below(max(1, min(10, len(route) // 2) - 2))
        astray = [cell for _, cells in wrong_branches(candidate) for cell in cells]
        if len(route) < count or len(astray) < 2:
            return None
        decoys = rng.shuffled(astray)[: max(2, min(2 * count, len(astray) // 3))]
        name = self.icon.path.name if isinstance(self.icon, Picture) else self.icon
        cells = [*filter(set(rng.shuffled(route)[:count]).__contains__, route), *decoys]
        return LabelledMaze(candidate, tuple(Label(cell, name) for cell in cells), str(count))


def spelled(word: str) -> list[str]:
    """Its letters, each with any accents that Unicode cannot fold into it."""
    letters: list[str] = []
    for character in word:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def writable(maze: Maze, cells: list[int]) -> list[int]:
    """A room holds a marker, and a label on a bridge would belong to two passages."""
    taken = {maze.grid.room, *(tunnel.bridge for tunnel in maze.tunnels)}
    return [cell for cell in cells if cell not in taken]


def wrong_branches(candidate: Candidate) -> Iterator[tuple[int, list[int]]]:
    """Where along the route each leaves it, and its writable cells, the nearest first."""
    tree = search(candidate.maze.exits(), *candidate.route)
    position = {cell: index for index, cell in enumerate(candidate.route)}
    mouth: dict[int, int] = {}
    branches: dict[int, list[int]] = {}
    for cell in tree.order[len(candidate.route) :]:
        mouth[cell] = mouth.get(tree.parent[cell], cell)
        branches.setdefault(mouth[cell], []).append(cell)
    for first, cells in branches.items():
        yield position[tree.parent[first]], writable(candidate.maze, cells)


def _trail(
    candidate: Candidate, texts: list[str], decoy: Callable[[int], str], rng: Rng
) -> tuple[Label, ...]:
    """The texts in order along the route, and decoys about as thick on every wrong branch.

    `decoy` is told how many texts the solver has passed, so that it never gives the next one.
    """
    route, branches = writable(candidate.maze, candidate.route), list(wrong_branches(candidate))
    if len(route) < len(texts) or not branches:
        return ()
    marked = dict(zip(spread(route, len(texts)), texts, strict=True))
    labels = [Label(cell, text) for cell, text in marked.items()]
    for position, cells in branches:
        passed = sum(cell in marked for cell in candidate.route[: position + 1])
        for index, cell in enumerate(cells):
            if index == 0 or rng.random() < len(texts) / len(route):
                labels.append(Label(cell, decoy(passed)))
    return tuple(labels)

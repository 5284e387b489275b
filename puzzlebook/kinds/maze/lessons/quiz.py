"""The quiz lesson, which needs forks with a branch for every answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.core.geometry import spread
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate, scored_candidates
from puzzlebook.kinds.maze.engine.grid import Link
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.reworks import graft
from puzzlebook.kinds.maze.lessons.lesson import Label, LabelledMaze, writable

DEPTH = 4  # cells beyond a wrong answer

Fork = tuple[int, list[int]]  # its position on the route, and the first cell of each wrong branch


class Question(NamedTuple):
    ask: str
    answer: str
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class Quiz:
    questions: tuple[Question, ...]

    @property
    def spec(self) -> dict[str, object]:
        questions = self.questions
        return {
            "quiz": [{"ask": q.ask, "answer": q.answer, "wrong": [*q.wrong]} for q in questions]
        }

    @property
    def seed_key(self) -> object:
        """Rewording a question or a wrong answer changes no maze."""
        return {"quiz": [[q.answer, len(q.wrong)] for q in self.questions]}

    @property
    def ample_cells(self) -> int:
        return 12 + 8 * len(self.questions) + len(self.questions) ** 2 // 2

    @property
    def fewest_cells(self) -> int:
        """Two-way forks pack closer, which leaves cells large enough for True and False."""
        count, is_two_way = len(self.questions), all(len(q.wrong) == 1 for q in self.questions)
        return 16 + 6 * count + count * count // 16 if is_two_way else self.ample_cells

    @property
    def samples(self) -> list[str]:
        return ["00", *(text for q in self.questions for text in (q.answer, *q.wrong))]

    @property
    def answer(self) -> str:
        return "   ".join(f"{n})\xa0{q.answer}" for n, q in enumerate(self.questions, 1))

    def label_maze(self, candidate: Candidate, rng: Rng) -> LabelledMaze | None:
        """Carved mazes have few four-way forks, so the missing branches are grafted on."""
        route = candidate.route
        forks = self._forks(candidate, rng)
        if forks is None:
            return None
        branches = [(route[position], cell) for position, cells in forks for cell in cells]
        deeper = _deepened(candidate, [cell for _, cell in branches], rng)
        maze = graft(candidate.maze, [*pairwise(route), *branches, *deeper])
        if maze is None:
            return None
        labels = []
        for number, (question, (position, cells)) in enumerate(
            zip(self.questions, forks, strict=True), 1
        ):
            labels.append(Label(route[position], str(number), is_question=True))
            labels.append(Label(route[position + 1], question.answer))
            labels += map(Label, rng.shuffled(cells), question.wrong)
        return LabelledMaze(
            next(scored_candidates(maze, [candidate.ends])), tuple(labels), self.answer
        )

    def _forks(self, candidate: Candidate, rng: Rng) -> list[Fork] | None:
        """Each question takes the first fork that suits it in its share of the route."""
        maze, route = candidate.maze, candidate.route
        exits, used = maze.exits(), set(route)
        free = _writable_cells(maze)
        starts = spread(list(range(1, len(route))), len(self.questions) + 1)
        forks: list[Fork] = []

        def is_boxed_in(cell: int) -> bool:
            return used.issuperset(maze.grid.neighbours[cell])

        for question, earliest in zip(self.questions, starts, strict=False):
            wanted = min(len(question.wrong), maze.grid.tiling.branches)
            # A cell is left empty, or the last answer would look like one of this fork's.
            after_last = forks[-1][0] + 3 if forks else 0
            for position in range(max(after_last, earliest), len(route) - 1):
                cell = route[position]
                there = [n for n in exits[cell] if n not in route[position - 1 : position + 2]]
                spare = [n for n in maze.grid.neighbours[cell] if n not in used and n not in there]
                spare = sorted(rng.shuffled(spare), key=is_boxed_in)
                cells = [*there, *spare][: max(wanted, len(there))]
                clear = free.issuperset([cell, route[position + 1], *cells])
                if clear and len(cells) == wanted and used.isdisjoint(cells):
                    forks.append((position, cells))
                    used.update(cells)
                    break
            else:
                return None
        return forks


def _deepened(candidate: Candidate, tips: list[int], rng: Rng) -> Iterator[Link]:
    """Corridors onward from the wrong answers, since a dead end would give the right one away."""
    maze = candidate.maze
    crossings = (maze.grid.neighbours[tunnel.bridge] for tunnel in maze.tunnels)
    free = _writable_cells(maze).difference(candidate.route, tips, *crossings)
    for _ in range(DEPTH):
        for index, tip in enumerate(tips):
            if ways := [cell for cell in maze.grid.neighbours[tip] if cell in free]:
                tips[index] = rng.pick(ways)
                free.remove(tips[index])
                yield tip, tips[index]


def _writable_cells(maze: Maze) -> set[int]:
    return set(writable(maze, list(range(len(maze.grid)))))

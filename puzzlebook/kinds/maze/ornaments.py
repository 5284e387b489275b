"""Mazes that decorate a book. None of them is one of its puzzles, so none gives a route away."""

from dataclasses import replace
from math import isqrt

from puzzlebook.book.entries import Entry, Walls
from puzzlebook.book.generating import Puzzle, make_puzzle
from puzzlebook.book.planning import Markers, PuzzlePlan
from puzzlebook.book.seeds import Seeded
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.params import MazeParams


def emblem(seed: str, markers: Markers) -> Puzzle:
    """For the title page."""
    params = MazeParams(Size(6, 6), grid="circle", start="left", finish="right", level=500)
    return ornament(params, seed, markers, Entry.model_construct(show_solution=True))


def example(seed: str, markers: Markers) -> Puzzle:
    """For the instructions."""
    params = MazeParams(Size(7, 5), level=300)
    return ornament(params, seed, markers, Entry.model_construct(show_solution=True))


def showpiece(seed: str, plans: list[PuzzlePlan], color: Color) -> Puzzle:
    """For the cover, with about the look of the book's middle puzzle."""
    cells = sorted(plan.params.cells for plan in plans) or [0]
    rings = min(10, max(6, isqrt(cells[len(cells) // 2] // 6)))
    goal = next((plan.markers.finish for plan in plans if plan.markers.finish), "⭐")
    params = MazeParams(
        Size(rings, rings), grid="circle", start="top-left", finish="center", level=500
    )
    keys = Entry.model_construct(show_solution=True, walls=Walls.model_construct(color=color))
    style = "gaps" if cast(plans) else "dots"  # a character stands at the start, if there is one
    return ornament(params, seed, Markers(style, None, goal), keys)


def backdrop(seed: str, size: Size) -> Maze:
    return ornament(MazeParams(size), seed, Markers("none"), Entry.model_construct()).maze


def ornament(params: MazeParams, seed: str, markers: Markers, keys: Entry) -> Puzzle:
    seeded = Seeded(replace(params, seed=str(derive_seed("specimen", seed))), True)
    return make_puzzle(
        PuzzlePlan(0, None, keys, True, "", "", markers, seeded, seeded), seeded.params
    )


def leading_markers(plans: list[PuzzlePlan]) -> Markers:
    """The first pictures that the book uses, or else arrows."""
    pictured = (plan.markers for plan in plans if plan.markers.start or plan.markers.finish)
    return next(pictured, Markers("arrows"))


def cast(plans: list[PuzzlePlan]) -> list[Icon]:
    """The characters that set out in these puzzles, each once."""
    return list(dict.fromkeys(plan.markers.start for plan in plans if plan.markers.start))

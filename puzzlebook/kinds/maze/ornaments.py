"""Mazes that decorate a book. None of them is one of its puzzles, so none gives a route away."""

from dataclasses import replace
from math import isqrt

from puzzlebook.book.entries import Entry, Walls
from puzzlebook.book.generating import Puzzle, make_puzzle
from puzzlebook.book.planning import Icon, Markers, Order
from puzzlebook.book.seeds import Seeded
from puzzlebook.core.colors import Color
from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.tilings import Size
from puzzlebook.kinds.maze.params import Recipe


def emblem(seed: str, markers: Markers) -> Puzzle:
    """For the title page."""
    recipe = Recipe(Size(6, 6), grid="circle", start="left", finish="right", level=500)
    return specimen(recipe, seed, markers, Entry.model_construct(show_solution=True))


def example(seed: str, markers: Markers) -> Puzzle:
    """For the instructions."""
    recipe = Recipe(Size(7, 5), level=300)
    return specimen(recipe, seed, markers, Entry.model_construct(show_solution=True))


def showpiece(seed: str, orders: list[Order], color: Color) -> Puzzle:
    """For the cover, with about the look of the book's middle puzzle."""
    cells = sorted(order.recipe.cells for order in orders) or [0]
    rings = min(10, max(6, isqrt(cells[len(cells) // 2] // 6)))
    goal = next((order.markers.finish for order in orders if order.markers.finish), "⭐")
    recipe = Recipe(Size(rings, rings), grid="circle", start="top-left", finish="center", level=500)
    keys = Entry.model_construct(show_solution=True, walls=Walls.model_construct(color=color))
    style = "gaps" if cast(orders) else "dots"  # a character stands at the start, if there is one
    return specimen(recipe, seed, Markers(style, None, goal), keys)


def backdrop(seed: str, size: Size) -> Maze:
    return specimen(Recipe(size), seed, Markers("none"), Entry.model_construct()).maze


def specimen(recipe: Recipe, seed: str, markers: Markers, keys: Entry) -> Puzzle:
    seeded = Seeded(replace(recipe, seed=str(derive_seed("specimen", seed))), True)
    return make_puzzle(Order(0, None, keys, True, "", "", markers, seeded, seeded), seeded.recipe)


def leading_markers(orders: list[Order]) -> Markers:
    """The first pictures that the book uses, or else arrows."""
    pictured = (order.markers for order in orders if order.markers.start or order.markers.finish)
    return next(pictured, Markers("arrows"))


def cast(orders: list[Order]) -> list[Icon]:
    """The characters that set out in these puzzles, each once."""
    return list(dict.fromkeys(order.markers.start for order in orders if order.markers.start))

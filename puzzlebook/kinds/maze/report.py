"""A maze as data, for the report."""

from typing import Any

from puzzlebook.canvas.pictures import file_or_text
from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.engine.carvers import DEFAULT_STRATEGY
from puzzlebook.kinds.maze.params import MazeParams, whole_if_possible
from puzzlebook.kinds.maze.solved import SolvedMaze
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.spec.values import ONE_LEVEL

EXACT_DIGITS = 15  # a longer number may be rounded by the program that reads the report
CELL_DECIMALS = 6


def maze_as_entry(params: MazeParams, seed: str) -> dict[str, object]:
    """The entry that gives this maze in any book. It leaves nothing to a book's `defaults`."""
    strategy = params.strategy or DEFAULT_STRATEGY
    weights = {name: whole_if_possible(weight) for name, weight in strategy}
    entry = {
        "algorithm": params.algorithm,
        "strategy": weights if params.algorithm == GROWING_TREE else None,
        "grid": params.grid,
        "size": params.written_size,
        "difficulty": whole_if_possible(params.level / ONE_LEVEL) if params.level else "none",
        "seed": _written_seed(seed),
        "shape": _written_shape(params.shape),
        "picture": params.has_picture if params.shape and not params.tiling.is_regular else None,
        "reveal": params.reveal and _written_shape(params.reveal),
        "weave": params.weave,
        "loops": whole_if_possible(params.loops),
        "start": params.start,
        "finish": params.finish,
        **(params.lesson.entry_keys if params.lesson else {"lesson": "none"}),
    }
    return {name: value for name, value in entry.items() if value is not None}


def maze_as_data(solved: SolvedMaze, look: MazeLook) -> dict[str, Any]:
    """Its cells, as shares of the box from the bottom left, with its passages, route and labels."""
    grid = solved.maze.grid
    left, bottom, width, height = grid.box.left, grid.box.bottom, grid.box.width, grid.box.height
    solution = list(solved.route) if look.has_route else []
    cells = look.wall_style.reported_cells(solved.maze, solved.ends if look.has_route else None)
    data = {
        "cells": [
            [round((x - left) / width, CELL_DECIMALS), round((y - bottom) / height, CELL_DECIMALS)]
            for x, y in cells
        ],
        "passages": sorted(sorted(passage) for passage in solved.maze.passages()),
        "start": solution[0] if solution else None,
        "finish": solution[-1] if solution else None,
        "solution": solution,
    }
    labels = [[label.cell, label.text] for label in solved.labels]
    return data | {"labels": labels} if labels else data


def _written_seed(seed: str) -> int | str:
    is_number = seed.removeprefix("-").isdecimal() and seed.isascii()
    return int(seed) if is_number and len(seed) <= EXACT_DIGITS else seed


def _written_shape(shape: Shape | None) -> object:
    if shape is None:
        return "none"
    source = file_or_text(shape.source)
    return {shape.kind: source} if shape.kind in ("text", "image") else source

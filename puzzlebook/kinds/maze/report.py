"""A maze as data, for the report."""

from typing import Any

from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.engine.carvers import DEFAULT_STRATEGY
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.solved import SolvedMaze
from puzzlebook.kinds.shared.written import (
    whole_if_possible,
    written_level,
    written_seed,
    written_shape,
)

CELL_DECIMALS = 6


def maze_as_entry(params: MazeParams, seed: str) -> dict[str, object]:
    """The entry that gives this maze in any book. It leaves nothing to a book's `defaults`."""
    strategy = params.strategy or DEFAULT_STRATEGY
    weights = {name: whole_if_possible(weight) for name, weight in strategy}
    entry = {
        "puzzle": "maze",
        "algorithm": params.algorithm,
        "strategy": weights if params.algorithm == GROWING_TREE else None,
        "grid": params.grid,
        "size": params.written_size,
        "difficulty": written_level(params.level),
        "seed": written_seed(seed),
        "shape": written_shape(params.shape),
        "picture": params.has_picture if params.shape and not params.tiling.is_regular else None,
        "reveal": params.reveal and written_shape(params.reveal),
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

"""The report: a book's puzzles and their places, as data for other programs."""

from typing import Any

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.generating import Puzzle
from puzzlebook.book.pages.composing import Placement

VERSION = 1


def make_report(built: BuiltBook) -> dict[str, Any]:
    placements = built.interior.placements_of(is_answer=False)
    answers = (built.key or built.interior).placements_of(is_answer=True)
    puzzles = [_puzzle(p, placements[p.plan], answers.get(p.plan)) for p in built.puzzles]
    return {"version": VERSION, "page_count": built.page_count, "puzzles": puzzles}


def _puzzle(puzzle: Puzzle, placement: Placement, answer: Placement | None) -> dict[str, Any]:
    plan, grid = puzzle.plan, puzzle.maze.grid
    left, bottom, width, height = grid.box.left, grid.box.bottom, grid.box.width, grid.box.height
    solution = list(puzzle.route) if plan.has_route else []
    entry = {
        "number": plan.number,
        "page": placement.page,
        "box": _box(placement),
        "answer_page": answer and answer.page,
        "answer_box": answer and _box(answer),
        "spec": puzzle.params.as_entry(),
        "fingerprint": puzzle.maze.fingerprint,
        "score": puzzle.score if solution else None,
        "cells": [
            [round((x - left) / width, 6), round((y - bottom) / height, 6)] for x, y in grid.centres
        ],
        "passages": sorted(sorted(passage) for passage in puzzle.maze.passages()),
        "start": solution[0] if solution else None,
        "finish": solution[-1] if solution else None,
        "solution": solution,
    }
    if plan.pupil is not None:
        entry["pupil"] = plan.pupil
    if puzzle.params.lesson:
        entry["labels"] = [[label.cell, label.text] for label in puzzle.labels]
    return entry


def _box(placement: Placement) -> list[float]:
    return [round(edge, 2) for edge in placement.walls]

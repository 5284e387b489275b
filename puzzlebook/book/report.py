"""The report: a book's puzzles and their places, as data for other programs."""

from typing import Any

from puzzlebook.book.building import Edition
from puzzlebook.book.generating import Puzzle
from puzzlebook.book.pages.composing import Spot

VERSION = 1


def make_report(edition: Edition) -> dict[str, Any]:
    spots = edition.interior.spots_of(is_answer=False)
    answers = (edition.key or edition.interior).spots_of(is_answer=True)
    puzzles = [_puzzle(p, spots[p.order], answers.get(p.order)) for p in edition.puzzles]
    return {"version": VERSION, "page_count": edition.page_count, "puzzles": puzzles}


def _puzzle(puzzle: Puzzle, spot: Spot, answer: Spot | None) -> dict[str, Any]:
    order, grid = puzzle.order, puzzle.maze.grid
    left, bottom, width, height = grid.box.left, grid.box.bottom, grid.box.width, grid.box.height
    solution = list(puzzle.route) if order.has_route else []
    entry = {
        "number": order.number,
        "page": spot.page,
        "box": _box(spot),
        "answer_page": answer and answer.page,
        "answer_box": answer and _box(answer),
        "spec": puzzle.recipe.as_entry(),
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
    if order.pupil is not None:
        entry["pupil"] = order.pupil
    if puzzle.recipe.lesson:
        entry["labels"] = [[label.cell, label.text] for label in puzzle.labels]
    return entry


def _box(spot: Spot) -> list[float]:
    return [round(edge, 2) for edge in spot.walls]

"""How well the sudoku score predicts people's times, for docs/difficulty.md.

python -m benchmarks.sudoku_times FILE.csv

The file has the columns puzzle, mean_seconds and explainer_rating.
"""

import csv
import statistics
import sys
from pathlib import Path

from puzzlebook.kinds.sudoku.engine.board import board_of
from puzzlebook.kinds.sudoku.engine.grading import score_of
from puzzlebook.kinds.sudoku.engine.search import solutions


def ranks(values):
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def rank_correlation(xs, ys):
    return statistics.correlation(ranks(xs), ranks(ys))


def score(line):
    board, givens = board_of(9), tuple(map(int, line.replace(".", "0")))
    [solved] = solutions(board, givens, most=2)
    return score_of(board, givens, solved)


def main(path):
    rows = list(csv.DictReader(Path(path).read_text(encoding="utf-8").splitlines()))
    seconds = [float(row["mean_seconds"]) for row in rows]
    predictions = {
        "`score`": [score(row["puzzle"]) for row in rows],
        "Sudoku Explainer": [float(row["explainer_rating"]) for row in rows],
        "Empty cells": [row["puzzle"].count(".") for row in rows],
    }
    print(f"| Predictor | All {len(rows)} | Odd rows | Even rows |\n|---|---|---|---|")
    for name, values in predictions.items():
        parts = (slice(None), slice(0, None, 2), slice(1, None, 2))
        figures = (f"{rank_correlation(values[part], seconds[part]):.3f}" for part in parts)
        print(f"| {name} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Print the figures of docs/difficulty.md. Run as: python -m benchmarks.difficulty"""

from puzzlebook.spec.values import LEVELS
from tests.pencil import median_effort
from tests.support import GRIDS, puzzles_of

ROWS = {
    **{f"{grid}, default sizes": {"grid": grid} for grid in GRIDS},
    "12x12, wilson": {"size": 12},
    "12x12, backtracker": {"size": 12, "algorithm": "backtracker"},
    "12x12, 30% loops": {"size": 12, "loops": 30},
}

if __name__ == "__main__":
    print("| Mazes |", " | ".join(LEVELS), "|\n" + "|---" * 6 + "|")
    for name, keys in ROWS.items():
        books = (puzzles_of({**keys, "difficulty": level, "count": 40}) for level in LEVELS)
        print(f"| {name} |", " | ".join(f"{median_effort(book):.0f}" for book in books), "|")

"""Print the figures of docs/difficulty.md. Run as: python -m benchmarks.difficulty"""

from puzzlebook.spec.values import LEVELS
from tests.pencil import median_effort
from tests.route_measures import choices, covered, median, ninths, winding
from tests.support import GRIDS, puzzles_of

MAZES = 40
MEASURES = {
    "Winding": lambda book: f"{median(winding, book):.1f}",
    "Ninths": lambda book: f"{median(ninths, book):g}",
    "Choices": lambda book: f"{median(choices, book):g}",
    "Covered from the start": lambda book: f"{covered(book):.0%}",
    "Covered from the finish": lambda book: f"{covered(book, backwards=True):.0%}",
}
KINDS = {
    **{grid: {"grid": grid} for grid in (*GRIDS, "organic")},
    "12x12": {"size": 12},
    "12x12 with 30% loops": {"size": 12, "loops": 30},
}
EFFORT_ROWS = {
    f"`{algorithm}`, {name}": {"algorithm": algorithm, **keys}
    for algorithm in ("winding", "wilson")
    for name, keys in KINDS.items()
}


def books(keys):
    return [puzzles_of({**keys, "difficulty": level, "count": MAZES}) for level in LEVELS]


def row(name, cells):
    print(f"| {name} |", " | ".join(cells), "|")


def head(name):
    row(name, LEVELS)
    print("|---" * 6 + "|")


if __name__ == "__main__":
    head("Square grid")
    for algorithm in ("winding", "wilson"):
        by_level = books({"algorithm": algorithm})
        for name, measure in MEASURES.items():
            row(f"{name}, `{algorithm}`", map(measure, by_level))
    print()
    head("Effort")
    for name, keys in EFFORT_ROWS.items():
        row(name, (f"{median_effort(book):.0f}" for book in books(keys)))

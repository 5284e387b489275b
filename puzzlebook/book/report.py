"""The report: a book's puzzles and their places, as data for other programs."""

from typing import Any

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.pages.composing import Placement, Spot
from puzzlebook.kinds.interface import Puzzle

VERSION = 1
BOX_DECIMALS = 2  # of a point


def make_report(built: BuiltBook) -> dict[str, Any]:
    placements = built.interior.placements_of(is_answer=False)
    answers = (built.key or built.interior).answers
    puzzles = [
        _puzzle_report(puzzle, placements[plan], answers.get(plan))
        for plan, puzzle in built.puzzles.items()
    ]
    return {"version": VERSION, "page_count": built.page_count, "puzzles": puzzles}


def _puzzle_report(puzzle: Puzzle, placement: Placement, answer: Spot | None) -> dict[str, Any]:
    plan = placement.plan
    entry = {
        "kind": plan.kind.name,
        "number": plan.number,
        "page": placement.page,
        "box": _box(placement),
        "answer_page": answer.page if answer else None,
        "answer_box": _box(answer) if answer else None,
        "spec": puzzle.as_entry(),
        "fingerprint": puzzle.fingerprint,
        "score": puzzle.score,
        **puzzle.describe(),
    }
    if plan.pupil is not None:
        entry["pupil"] = plan.pupil
    return entry


def _box(placement: Placement | Spot) -> list[float]:
    return [round(edge, BOX_DECIMALS) for edge in placement.box]

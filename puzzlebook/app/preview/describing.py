"""A draft as data for the web page."""

from collections.abc import Callable, Iterator

from puzzlebook.app.preview.drafts import Draft, Outcome
from puzzlebook.app.preview.work import Data, puzzle_numbers
from puzzlebook.app.preview.yaml_writing import as_entry_line
from puzzlebook.book.building import BuiltBook, book_tally
from puzzlebook.book.pages.pagination import Pagination
from puzzlebook.core.errors import MOST_LISTED, Problem
from puzzlebook.core.geometry import Box


def state_of(
    draft: Draft | None,
    outcome: Outcome | None,
    known_edition: str,
    wording: Callable[[Problem], Data],
) -> Data:
    """The outcome's errors and warnings, and the draft's book unless the page has that already."""
    errors, warnings = (outcome.errors, outcome.warnings) if outcome else ((), ())
    built = draft.outcome.built if draft and draft.outcome else None
    edition = f"{draft.id}-{'whole' if built else 'sketch'}" if draft else known_edition
    return {
        "id": draft.id if draft else None,
        "errors": list(map(wording, errors[:MOST_LISTED])),
        "hasMoreErrors": len(errors) > MOST_LISTED,
        "warnings": list(map(wording, dict.fromkeys(warnings[:MOST_LISTED]))),
        "isFinished": outcome is not None,
        "book": _book(draft, built, edition) if draft and edition != known_edition else None,
    }


def as_in_terminal(problem: Problem) -> Data:
    return {"message": str(problem)}


def _book(draft: Draft, built: BuiltBook | None, edition: str) -> Data:
    """Its edition is a name that changes whenever its pictures may have."""
    pagination = draft.sketch.pagination
    book, page, count = pagination.layout.book, pagination.layout.job.page, len(pagination.pages)
    cover = book.cover_geometry(count).page if book.cover and not book.cover.inside else None
    puzzles = list(_puzzles(pagination))
    for puzzle, details in zip(puzzles, _details(built) if built else (), strict=False):
        puzzle |= details
    return {
        "id": draft.id,
        "edition": edition,
        "summary": built.tally if built else book_tally(book, draft.sketch.puzzles, count),
        "pages": built.page_count if built else count,
        "blanks": [number for number, each in enumerate(pagination.pages, 1) if each.is_blank],
        "size": [page.width, page.height],
        "cover": [cover.width, cover.height] if cover else None,
        "isClassSet": bool(book.pupils),
        "puzzles": puzzles,
    }


def _puzzles(pagination: Pagination) -> Iterator[Data]:
    layout = pagination.layout
    sections = enumerate(puzzle_numbers(layout.book))
    places = {n: [section, at] for section, numbers in sections for at, n in enumerate(numbers)}
    for number, page in enumerate(pagination.pages, 1):
        for plan in page.puzzles:
            box = page.slots[plan].box.moved(*layout.corner(number))
            place = places.get(plan.number)  # a group may have more puzzles than its section
            yield {
                "title": plan.full_title,
                "page": number,
                "box": _as_shares(box, layout.job.page),
                "place": place,
            }


def _details(built: BuiltBook) -> Iterator[Data]:
    """What is known of each puzzle only once it has been made."""
    for plan, placement in built.interior.placements_of(is_answer=False).items():
        puzzle = built.puzzles[plan]
        yield {
            "page": placement.page,
            "score": puzzle.score,
            "entry": as_entry_line(puzzle.as_entry()),
        }


def _as_shares(box: Box, page: Box) -> list[float]:
    """A box's left, top, width and height as shares of the page, from its top left corner."""
    left, top = box.left / page.width, 1 - box.top / page.height
    return [left, top, box.width / page.width, box.height / page.height]

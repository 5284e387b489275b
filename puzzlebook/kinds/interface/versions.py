"""The versions of the spec's format. Each is a table of defaults, and nothing else differs."""

from typing import NamedTuple


class FormatDefaults(NamedTuple):
    graded_algorithm: str  # of a maze that has a difficulty
    shaped_grid: str  # of a maze that has a shape, and nothing that needs squares
    lists_run_through_book: bool  # those under `defaults`; or else each entry starts them afresh
    titles_keep_numbers: bool  # or else a puzzle's own title replaces its number
    fills_in_numbers: bool  # for {n} in a title or a caption


VERSIONS = {
    1: FormatDefaults(
        graded_algorithm="wilson",
        shaped_grid="square",
        lists_run_through_book=False,
        titles_keep_numbers=False,
        fills_in_numbers=False,
    ),
    2: FormatDefaults(
        graded_algorithm="winding",
        shaped_grid="organic",
        lists_run_through_book=True,
        titles_keep_numbers=True,
        fills_in_numbers=True,
    ),
}

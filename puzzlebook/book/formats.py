"""How a book and a worksheet differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PageFormat:
    name: str
    has_front_matter: bool  # a title page, a cover and the like
    has_name_lines: bool  # with the title, at the top of each page of puzzles
    heading_scale: float  # of a puzzle's heading
    key_is_for_teacher: bool  # so it must not share a sheet with a puzzle
    saves_ink: bool


BOOK = PageFormat(
    "book",
    has_front_matter=True,
    has_name_lines=False,
    heading_scale=1,
    key_is_for_teacher=False,
    saves_ink=False,
)
WORKSHEET = PageFormat(
    "worksheet",
    has_front_matter=False,
    has_name_lines=True,
    heading_scale=0.8,
    key_is_for_teacher=True,
    saves_ink=True,
)
FORMATS = {page_format.name: page_format for page_format in (BOOK, WORKSHEET)}

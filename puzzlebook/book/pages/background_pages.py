"""Pages of puzzles on the user's own background."""

from puzzlebook.art.scene import BLACK_AND_WHITE
from puzzlebook.book.pages.art_frames import art_frame, within_frame
from puzzlebook.book.pages.backgrounds import background_art
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.staged_slots import (
    headed_slots,
    header_on_art,
)
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.pictures import Picture, average_color
from puzzlebook.core.errors import SpecError
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Staging


def background_page(plans: list[PuzzlePlan], picture: Picture, layout: PageLayout) -> Page:
    header, art_box = header_on_art(plans, layout)
    area = within_frame(art_box, layout)
    if shares := plans[0].keys.area:
        area = area.within(_area_on(picture, shares, art_box, layout))
        if min(area.width, area.height) < layout.smallest_body:
            message = "too little of this area lies within the page's margins; make it larger"
            raise SpecError.at(plans[0].keys.place("area"), message)
    ground = average_color(picture)
    stagings = [Staging(BLACK_AND_WHITE, ground, plan.cast.hero, plan.cast.goal) for plan in plans]
    marks, slots = headed_slots(
        plans, layout.frames(area, plans[0].keys.per_page), stagings, layout
    )
    return Page(header + marks, slots=slots, art=background_art(picture), art_box=art_box)


def _area_on(picture: Picture, shares: Box, art_box: Box, layout: PageLayout) -> Box:
    """The part of the picture that the shares mean, whichever side the page falls on."""
    frames = (art_frame(art_box, number, layout).box for number in (1, 2))
    right, left = (frame.filled(picture.width, picture.height).part(shares) for frame in frames)
    return right.within(left)

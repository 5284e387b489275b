"""Putting the cover's parts together."""

from puzzlebook.book.cover.back import draw_back
from puzzlebook.book.cover.background import draw_background
from puzzlebook.book.cover.design import CoverDesign
from puzzlebook.book.cover.front import draw_front
from puzzlebook.book.cover.spine import draw_spine
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.composing import ComposedPages
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.spec_keys import Cover
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Drawing, Fill, Marks
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.core.colors import WHITE
from puzzlebook.press.barcode import barcode
from puzzlebook.press.cover_geometry import BLEED
from puzzlebook.text.typeface import Typeface

BARCODE_TYPE_SIZE = 8  # points


def cover_of(keys: Cover, layout: PageLayout, interior: ComposedPages, puzzles: Puzzles) -> Drawing:
    """The whole cover. With `text: false`, a side that has the publisher's art gets no more."""
    pages = len(interior.drawings)
    geometry = layout.book.cover_geometry(pages)
    cover = CoverDesign(keys, layout, geometry, puzzles)
    safe_back, _, safe_front = geometry.text_areas()
    marks = draw_background(cover)
    if keys.text or not keys.back_image:
        marks += with_text_inside(draw_back(cover), safe_back)
    if keys.text or not keys.image:
        marks += with_text_inside(draw_front(cover), safe_front)
    if keys.text and pages >= geometry.rules.spine_text_from:
        marks += draw_spine(cover)
    marks += _barcode_zone(cover)
    return Drawing(geometry.page.width, geometry.page.height, marks, bleed=BLEED)


def _barcode_zone(cover: CoverDesign) -> Marks:
    """The ISBN's barcode on white. With no ISBN, a print shop gets the white for its own."""
    zone, isbn = cover.geometry.barcode, cover.keys.isbn
    white = Fill(figures.rectangle(zone), WHITE)
    if isbn:
        return white, *barcode(isbn, zone, TextStyle(Typeface(), BARCODE_TYPE_SIZE))
    return (white,) if cover.layout.book.printer_rules.is_shop else ()

"""Putting the cover's parts together."""

from puzzlebook.book.cover.classic import ClassicCover
from puzzlebook.book.cover.design import CoverDesign
from puzzlebook.book.cover.pattern import PatternCover
from puzzlebook.book.cover.scene import SceneCover
from puzzlebook.book.cover.spine import draw_spine
from puzzlebook.book.cover_keys import CLASSIC, PATTERN, SCENE, Cover
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Clip, Drawing, Fill, Group, Marks
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.core.colors import WHITE
from puzzlebook.core.errors import SpecError
from puzzlebook.press.barcode import barcode
from puzzlebook.press.cover_geometry import BLEED, CoverGeometry
from puzzlebook.text.typeface import Typeface

BARCODE_TYPE_SIZE = 8  # points
STYLES: dict[str, type[CoverDesign]] = {
    SCENE: SceneCover,
    PATTERN: PatternCover,
    CLASSIC: ClassicCover,
}


def cover_of(keys: Cover, layout: PageLayout, pages: int, puzzles: Puzzles) -> Drawing:
    """The whole cover. With `text: false`, a side that has the publisher's art gets no more."""
    geometry = layout.book.cover_geometry(pages)
    cover = _style(keys, layout)(keys, layout, geometry, puzzles)
    safe_back, _, _ = geometry.text_areas()
    marks: Marks = ()
    if keys.text or not keys.back_image:
        marks += with_text_inside(cover.back(), safe_back)
    marks += _front(cover)
    if keys.text and pages >= geometry.rules.spine_text_from:
        marks += draw_spine(cover)
    marks += _barcode_zone(cover)
    marks = cover.ground(marks) + _own_art(cover) + marks
    page = geometry.page
    return Drawing(page.width, page.height, marks, trim=page.inset(BLEED))


def front_of(keys: Cover, layout: PageLayout, puzzles: Puzzles) -> Marks:
    """The front alone, cut to the size of a page, with its corner at the origin."""
    cover = design_of(keys.leaving_out("back_image"), layout, puzzles)
    marks, front = _front(cover), cover.geometry.front
    cut = Clip(figures.rectangle(front), cover.ground(marks) + _own_art(cover) + marks)
    return (Group((cut,), (-front.left, -front.bottom)),)


def design_of(keys: Cover, layout: PageLayout, puzzles: Puzzles) -> CoverDesign:
    """That of a cover with no spine, at the size of the book's pages."""
    geometry = CoverGeometry(layout.trim, 0, layout.book.printer_rules.cover)
    return _style(keys, layout)(keys, layout, geometry, puzzles)


def _front(cover: CoverDesign) -> Marks:
    if cover.keys.image and not cover.keys.text:
        return ()
    _, _, safe_front = cover.geometry.text_areas()
    return with_text_inside(cover.front(), safe_front)


def _style(keys: Cover, layout: PageLayout) -> type[CoverDesign]:
    if keys.style == SCENE and not layout.shows_scenes:
        message = "the book has no scene to show; add one, as in defaults: {scene: ocean}"
        raise SpecError.at(keys.place("style"), message)
    return STYLES[keys.style or (SCENE if layout.shows_scenes else PATTERN)]


def _own_art(cover: CoverDesign) -> Marks:
    """The publisher's pictures. Beside them the spine is plain."""
    keys, geometry, page = cover.keys, cover.geometry, cover.geometry.page
    marks: Marks = ()
    if keys.image or keys.back_image:
        marks += (Fill(figures.rectangle(geometry.spine.inset(0, -BLEED)), cover.color),)
    ground = cover.color if keys.style and keys.gives("color") else WHITE
    if keys.back_image:
        marks += (
            figures.filling(keys.back_image, page._replace(right=geometry.back.right), ground),
        )
    if keys.image:
        marks += (figures.filling(keys.image, page._replace(left=geometry.front.left), ground),)
    return marks


def _barcode_zone(cover: CoverDesign) -> Marks:
    """The ISBN's barcode on white. With no ISBN, a print shop gets the white for its own."""
    zone, isbn = cover.geometry.barcode, cover.keys.isbn
    white = Fill(figures.rectangle(zone), WHITE)
    if isbn:
        return white, *barcode(isbn, zone, TextStyle(Typeface(), BARCODE_TYPE_SIZE))
    return (white,) if cover.layout.book.printer_rules.is_shop else ()

"""What lies behind the cover's words: a colour, a pattern and the publisher's art."""

from puzzlebook.book.cover.design import LIGHT, CoverDesign
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Image, Marks, Stroke
from puzzlebook.core.colors import BLACK, WHITE
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.registry import ORNAMENTS
from puzzlebook.press.cover_geometry import BLEED

PATTERN_CELL = 40  # points at scale 1
PATTERN_LINE = 0.2  # cells
SPARE_CELLS = 3  # so that the pattern runs off every edge
WHITE_ON_DARK, BLACK_ON_LIGHT = 0.13, 0.12  # the shares mixed into the colour for the pattern


def draw_background(cover: CoverDesign) -> Marks:
    keys, geometry = cover.keys, cover.geometry
    page = geometry.page
    marks: Marks = (Fill(figures.rectangle(page), cover.color), _pattern(cover))
    if keys.image or keys.back_image:  # beside art, the spine is plain
        marks += (Fill(figures.rectangle(geometry.spine.inset(0, -BLEED)), cover.color),)
    if keys.back_image:
        marks += (Image(keys.back_image, page._replace(right=geometry.back.right)),)
    if keys.image:
        marks += (Image(keys.image, page._replace(left=geometry.front.left)),)
    return marks


def _pattern(cover: CoverDesign) -> Group:
    """A giant puzzle over the whole page, a shade off the background's colour."""
    page, color = cover.geometry.page, cover.color
    unit = PATTERN_CELL * cover.layout.scale
    size = Size(int(page.width / unit) + SPARE_CELLS, int(page.height / unit) + SPARE_CELLS)
    lines = ORNAMENTS.pattern(cover.layout.book.seed, size)
    is_dark = color.lightness < LIGHT
    tint = color.mixed(WHITE, WHITE_ON_DARK) if is_dark else color.mixed(BLACK, BLACK_ON_LIGHT)
    top_left = -unit / 2, page.top + unit / 2
    return Group((Stroke(lines, PATTERN_LINE, tint),), top_left, unit)

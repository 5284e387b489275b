"""The back cover: the title and blurb, sample puzzles and a row of heroes."""

from puzzlebook.book.cover.badges import badge
from puzzlebook.book.cover.design import SUN, CoverDesign, CoverText
from puzzlebook.book.cover.front import BADGE_TURNS
from puzzlebook.book.cover.samples import draw_samples
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.canvas.lettering import CENTRE, LEFT, TextBlock
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box

TITLE = CoverText(FontSize(36, bold=True), SUN, share=0.14)
BLURB = CoverText(FontSize(19), WHITE, share=0.4)
TALLER_IF_WIDE = 1.7  # times those shares, when the samples stand beside the words
BULLETS = ("- ", "* ", "• ")

# In points at scale 1: the panel, ...
PADDING, TITLE_GAP, PANEL_RADIUS, PANEL_GAP = 24, 8, 24, 16
PANEL_FOOT, PANEL_FOOT_WITH_BLURB = 26, 34  # its height beyond its top padding and its text
# ... and the footer, which stands beside the barcode.
FOOTER_GAP, BARCODE_GAP, LARGEST_BADGE_RADIUS = 20, 16, 36

SMALLEST_BADGE_RADIUS = 8  # points at any scale
BADGE_PITCH = 2.3  # radii from one centre to the next
FIRST_BADGE_COLOR = 2


def draw_back(cover: CoverDesign) -> Marks:
    """The words, and samples and heroes unless the back has the publisher's art."""
    geometry, scale = cover.geometry, cover.layout.scale
    area = cover.inside_margins(geometry.back)
    footer = area._replace(
        top=geometry.barcode.top, right=geometry.barcode.left - BARCODE_GAP * scale
    )
    area, beside = cover.halves(area.above(footer.top + FOOTER_GAP * scale))
    marks, under = _words(cover, area)
    if cover.keys.back_image:
        return marks
    return marks + draw_samples(cover, beside or under) + _hero_row(cover, footer)


def _words(cover: CoverDesign, area: Box) -> tuple[Marks, Box]:
    """The title and the blurb on a panel, and the area that is left under it."""
    book, keys, scale = cover.layout.book, cover.keys, cover.layout.scale
    inner = area.inset(PADDING * scale)
    taller = TALLER_IF_WIDE if cover.layout.is_wide else 1
    title = cover.fit(book.title, TITLE, inner, book.place("title"), taller)
    blurb = cover.fit(keys.blurb or book.subtitle, BLURB, inner, keys.place("blurb"), taller)
    title_may_stand_alone = bool(title.lines) and not keys.back_image
    if not blurb.lines and not title_may_stand_alone:
        return (), area

    title_bottom = inner.top - title.height
    foot = PANEL_FOOT_WITH_BLURB if blurb.lines else PANEL_FOOT
    panel = area.above(title_bottom - blurb.height - foot * scale)
    marks: Marks = (cover.panel(panel, PANEL_RADIUS), *title.draw(inner, CENTRE))
    marks += _blurb(blurb, inner.below(title_bottom - TITLE_GAP * scale))
    return marks, area.below(panel.bottom - PANEL_GAP * scale)


def _blurb(blurb: TextBlock, area: Box) -> Marks:
    """The blurb in a centred column. Its lines are centred too, unless they make a list."""
    column = area.inset((area.width - blurb.width) / 2, 0)
    is_list = any(line.startswith(BULLETS) for line in blurb.lines)
    return blurb.draw(column, LEFT if is_list else CENTRE)


def _hero_row(cover: CoverDesign, footer: Box) -> Marks:
    """As many badges as fit: of the heroes that are not on the front, or else of those that are."""
    radius = min(footer.height / 2, LARGEST_BADGE_RADIUS * cover.layout.scale)
    if radius <= SMALLEST_BADGE_RADIUS:
        return ()
    count = int(footer.width / (BADGE_PITCH * radius))
    heroes = cover.heroes[len(BADGE_TURNS) :] or cover.heroes
    marks: Marks = ()
    for index, hero in enumerate(heroes[:count]):
        at = footer.left + radius * (1 + BADGE_PITCH * index), footer.centre[1]
        marks += badge(hero, at, radius, FIRST_BADGE_COLOR + index)
    return marks

"""The pattern style: panels and a medallion, on a giant puzzle."""

from functools import cached_property

from puzzlebook.book.cover.claims import ClaimStyle, front_foot
from puzzlebook.book.cover.design import (
    LIGHT,
    SUN,
    TALLER_IF_WIDE,
    CoverDesign,
    CoverText,
    in_column,
)
from puzzlebook.book.cover.medallion import hero_row, medallion
from puzzlebook.book.cover.samples import draw_samples
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.canvas import figures
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Fill, Group, Marks, Stroke
from puzzlebook.core.colors import BLACK, WHITE
from puzzlebook.core.geometry import Box, Point, Size
from puzzlebook.text.typeface import Typeface

TITLE = CoverText(FontSize(92, bold=True), WHITE, share=0.3)
SUBTITLE = CoverText(FontSize(25, bold=True), SUN, share=0.1)
AUTHOR = CoverText(FontSize(22, bold=True), WHITE, share=0.07)
BACK_TITLE = CoverText(FontSize(36, bold=True), SUN, share=0.14)
BLURB = CoverText(FontSize(19), WHITE, share=0.4)
TITLES_IF_WIDE = 1.8  # times the titles' shares, when the medallion stands beside them

# In points at scale 1: the titles' panel, whose foot is its height beyond its padding and text, ...
PADDING, TITLE_GAP, PANEL_RADIUS, PANEL_GAP, PANEL_FOOT = 18, 4, 28, 14, 26
# ... the same on the back, ...
BACK_PADDING, BLURB_GAP, BACK_RADIUS, BACK_GAP, FOOT_WITH_BLURB = 24, 8, 24, 16, 34
# ... and a pill round a line of text.
PILL_PADDING_X, PILL_PADDING_Y, PILL_RADIUS = 18, 7, 18

CLOSE_CARD_PITCH = 1.04
PATTERN_CELL = 40  # points at scale 1
PATTERN_LINE = 0.2  # cells
SPARE_CELLS = 3  # so that the pattern runs off every edge
WHITE_ON_DARK, BLACK_ON_LIGHT = 0.13, 0.12  # the shares mixed into the colour for the pattern


class PatternCover(CoverDesign):
    @cached_property
    def typeface(self) -> Typeface:
        return super().typeface if self._is_lettered else self.layout.book.typeface

    @property
    def card_pitch(self) -> float:
        return super().card_pitch if self._is_lettered else CLOSE_CARD_PITCH

    def ground(self, content: Marks) -> Marks:
        page, color, unit = self.geometry.page, self.color, PATTERN_CELL * self.scale
        size = Size(int(page.width / unit) + SPARE_CELLS, int(page.height / unit) + SPARE_CELLS)
        is_dark = color.lightness < LIGHT
        tint = color.mixed(WHITE, WHITE_ON_DARK) if is_dark else color.mixed(BLACK, BLACK_ON_LIGHT)
        lines = Stroke(self.ornaments.pattern(self.layout.book.seed, size), PATTERN_LINE, tint)
        top_left = -unit / 2, page.top + unit / 2
        return Fill(figures.rectangle(page), color), Group((lines,), top_left, unit)

    def front(self) -> Marks:
        book = self.layout.book
        area, beside = self.halves(self.inside_margins(self.geometry.front))
        author = self.fit(
            book.author, AUTHOR, area.inset(PADDING * self.scale), book.place("author")
        )
        marks, area = self._titles(area)
        claims = ClaimStyle(SUN, self.dark_color, is_burst=True)
        foot = front_foot(self, area, claims, self._pill_size(author))
        marks += self._pill(author, foot.author.centre) + foot.marks
        return marks if self.keys.image else medallion(self, beside or foot.rest) + marks

    def back(self) -> Marks:
        area, beside, footer = self.back_areas()
        marks, under = self._back_words(area)
        if self.keys.back_image:
            return marks
        return marks + draw_samples(self, beside or under) + hero_row(self, footer)

    @property
    def _is_lettered(self) -> bool:
        """A cover that names no style keeps the book's own type, as published ones have it."""
        return bool(self.keys.style) or not self._has_panel

    @property
    def _has_panel(self) -> bool:
        return (
            not (self.keys.style and self.keys.image)
            if self.keys.panel is None
            else self.keys.panel
        )

    def _titles(self, area: Box) -> tuple[Marks, Box]:
        """The title and the subtitle, and the area that is left under them."""
        book, scale, inner = self.layout.book, self.scale, area.inset(PADDING * self.scale)
        taller = TITLES_IF_WIDE if self.layout.is_wide else 1
        subtitle = self.fit(book.subtitle, SUBTITLE, inner, book.place("subtitle"), taller)
        marks, title_bottom = self._title(inner, taller)
        if not (marks or subtitle.lines):
            return (), area
        under_title = inner.below(title_bottom - TITLE_GAP * scale)
        panel = area.above(title_bottom - subtitle.height - PANEL_FOOT * scale)
        if self._has_panel:
            marks = self.panel(panel, PANEL_RADIUS), *marks, *subtitle.draw(under_title, CENTRE)
        else:
            _, height = self._pill_size(subtitle)
            marks += self._pill(subtitle, (area.centre[0], under_title.top - height / 2))
        return marks, area.below(panel.bottom - PANEL_GAP * scale)

    def _title(self, area: Box, taller: float) -> tuple[Marks, float]:
        """Its marks, and the y of its foot."""
        book = self.layout.book
        if not self._is_lettered:
            block = self.fit(book.title, TITLE, area, book.place("title"), taller)
            return block.draw(area, CENTRE), area.top - block.height
        shows_on_white = self.color.lightness < LIGHT
        outline = self.color if self._has_panel and shows_on_white else self.dark_color
        lettering = DisplayStyle(self.type(TITLE), outline, fills_lines=True)
        marks, box = self.lettered_title(lettering, area.band(0, TITLE.share * taller))
        return marks, box.bottom

    def _pill_size(self, block: TextBlock) -> Point:
        if not block.lines:
            return 0, 0
        scale = self.scale
        return block.width + 2 * PILL_PADDING_X * scale, block.height + 2 * PILL_PADDING_Y * scale

    def _pill(self, block: TextBlock, centre: Point) -> Marks:
        box = Box.at(centre, *self._pill_size(block))
        return (self.panel(box, PILL_RADIUS), *block.draw_centred(box)) if block.lines else ()

    def _back_words(self, area: Box) -> tuple[Marks, Box]:
        """The title and the blurb on a panel, and the area that is left under it."""
        book, scale, inner = self.layout.book, self.scale, area.inset(BACK_PADDING * self.scale)
        taller = TALLER_IF_WIDE if self.layout.is_wide else 1
        title = self.fit(book.title, BACK_TITLE, inner, book.place("title"), taller)
        blurb = self.blurb(BLURB, inner)
        title_may_stand_alone = bool(title.lines) and not self.keys.back_image
        if not blurb.lines and not title_may_stand_alone:
            return (), area
        title_bottom = inner.top - title.height
        foot = FOOT_WITH_BLURB if blurb.lines else PANEL_FOOT
        panel = area.above(title_bottom - blurb.height - foot * scale)
        marks: Marks = (self.panel(panel, BACK_RADIUS), *title.draw(inner, CENTRE))
        marks += in_column(blurb, inner.below(title_bottom - BLURB_GAP * scale))
        return marks, area.below(panel.bottom - BACK_GAP * scale)

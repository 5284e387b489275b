"""The classic style, for adults: serif type and a fine round puzzle, in gold on a deep colour."""

from functools import cached_property

from puzzlebook.book.cover.claims import ClaimStyle, front_foot
from puzzlebook.book.cover.design import LIGHT, NAVY, CoverDesign, CoverText, ListingLook, in_column
from puzzlebook.book.cover.samples import draw_samples
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.canvas import figures
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot
from puzzlebook.text.fonts import SERIF
from puzzlebook.text.typeface import Typeface

GREEN, CREAM = Color.of_hex("#123c35"), Color.of_hex("#f7f0de")
GOLD, BRONZE = Color.of_hex("#d9b45f"), Color.of_hex("#7d5c1c")  # on a dark and a light ground

TITLE_TYPE, TITLE_SHARE = FontSize(72, bold=True), 0.24
SUBTITLE_TYPE, AUTHOR_TYPE = FontSize(22, bold=True), FontSize(21, bold=True)
BACK_TITLE_TYPE, BLURB_TYPE = FontSize(32, bold=True), FontSize(17)
LINE_SHARE, BLURB_SHARE = 0.1, 0.4  # of the height, at most
TITLE_IF_WIDE = 1.7  # times its share, when the puzzle stands beside it

# In points at scale 1.
BORDER_LINE, BORDER_GAP, PADDING, GAP = 2.4, 6, 28, 16
RULE_REACH, DIAMOND = 80, 5
FINE_LINE = 0.9  # points at any scale
LINEN = Color.of_hex("#e6dcc6")  # on which the book is shown for sale


class ClassicCover(CoverDesign):
    @property
    def usual_color(self) -> Color:
        return GREEN

    @property
    def spine_ink(self) -> Color:
        return GOLD

    @cached_property
    def typeface(self) -> Typeface:
        return self.layout.book.typeface.with_headings_in(SERIF)

    @property
    def listing_look(self) -> ListingLook:
        return ListingLook(LINEN, self.dark_color)

    def ground(self, content: Marks) -> Marks:
        return (Fill(figures.rectangle(self.geometry.page), self.color),)

    def front(self) -> Marks:
        book, whole = self.layout.book, self.inside_margins(self.geometry.front)
        area, beside = self.halves(whole.inset(PADDING * self.scale))
        marks, area = self._titles(area)
        author = self.fit(
            book.author, self._text(AUTHOR_TYPE), area, book.place("author"), taller=2
        )
        claims = ClaimStyle(self.color, self._gilt, is_burst=False)
        foot = front_foot(self, area, claims, (author.width, author.height))
        marks += self._line(author, foot.author) + foot.marks
        if self.keys.image:
            return marks
        slot = Slot(beside or foot.rest, self.style)
        return self._border(whole) + self.ornaments.seal(book.seed, slot, self._gilt) + marks

    def back(self) -> Marks:
        book, (area, beside, _) = self.layout.book, self.back_areas()
        inner = area.inset(PADDING * self.scale)
        title = self.fit(
            book.title, self._text(BACK_TITLE_TYPE), inner, book.place("title"), taller=2
        )
        blurb = self.blurb(CoverText(BLURB_TYPE, self._ink, BLURB_SHARE), inner)
        rule_y = inner.top - title.height - self._gap
        box = area.above(rule_y - self._gap - blurb.height - PADDING * self.scale)
        marks = title.draw(inner, CENTRE) + self._rule(inner.centre[0], rule_y)
        marks += in_column(blurb, inner.below(rule_y - self._gap)) + self._border(box)
        if self.keys.back_image:
            return (Fill(figures.rectangle(box), self.color), *marks) if blurb.lines else ()
        return marks + draw_samples(self, beside or area.below(box.bottom - self._gap))

    @property
    def _ink(self) -> Color:
        return NAVY if self.color.lightness > LIGHT else CREAM

    @property
    def _gilt(self) -> Color:
        return BRONZE if self.color.lightness > LIGHT else GOLD

    @property
    def _gap(self) -> float:
        return GAP * self.scale

    def _text(self, size: FontSize) -> CoverText:
        return CoverText(size, self._ink, LINE_SHARE)

    def _titles(self, area: Box) -> tuple[Marks, Box]:
        """The title, a rule and the subtitle, and the area that is left under them."""
        book, is_on_art = self.layout.book, self.keys.image and not self.keys.panel
        outline = (CREAM if self._ink == NAVY else self.dark_color) if is_on_art else None
        lettering = DisplayStyle(self.type(self._text(TITLE_TYPE)), outline)
        share = TITLE_SHARE * (TITLE_IF_WIDE if self.layout.is_wide else 1)
        marks, title = self.lettered_title(lettering, area.band(0, share))
        subtitle = self.fit(book.subtitle, self._text(SUBTITLE_TYPE), area, book.place("subtitle"))
        x, rule_y = area.centre[0], title.bottom - self._gap
        line = Box.at(
            (x, rule_y - self._gap - subtitle.height / 2), subtitle.width, subtitle.height
        )
        marks += self._rule(x, rule_y) + self._line(subtitle, line)
        if self.keys.image and self.keys.panel:
            marks = self._backing(area.above(line.bottom)), *marks
        return marks, area.below(line.bottom - self._gap)

    def _line(self, block: TextBlock, box: Box) -> Marks:
        """Small type, which on the publisher's art needs the cover's colour behind it."""
        backing = (self._backing(box),) if self.keys.image and block.lines else ()
        return backing + block.draw(box, CENTRE)

    def _backing(self, box: Box) -> Fill:
        return Fill(figures.rectangle(box.inset(-self._gap, -self._gap / 3)), self.color)

    def _border(self, box: Box) -> Marks:
        outer, inner = figures.rectangle(box), figures.rectangle(box.inset(BORDER_GAP * self.scale))
        return (
            Stroke(outer, BORDER_LINE * self.scale, self._gilt, is_mitred=True),
            Stroke(inner, FINE_LINE, self._gilt, is_mitred=True),
        )

    def _rule(self, x: float, y: float) -> Marks:
        """A short line with a diamond in its middle."""
        reach, size = RULE_REACH * self.scale, DIAMOND * self.scale
        halves = (figures.line((x + 2 * way * size, y), (x + way * reach, y)) for way in (-1, 1))
        diamond = figures.polygon((x - size, y), (x, y + size), (x + size, y), (x, y - size))
        return *(Stroke(half, FINE_LINE, self._gilt) for half in halves), Fill(diamond, self._gilt)

"""A puzzle's heading on a panel: its number, title, stars and caption."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlebook.art.scene import Palette
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.panels import SHADOW_DROP, PanelStyle
from puzzlebook.book.pages.puzzle_pages import HEADING_SHRINK, SMALLEST_CAPTION, stars_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, TextBlock
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box

# In points at scale 1, before a heading shrinks with its frame.
TITLE_TYPE, CAPTION_SIZE = FontSize(24, bold=True), 15
PADDING_X, PADDING_Y, GAP = 16, 5, 12
STARS_WIDTH, DISC, DISC_LINE = 76, 38, 1.4

NUMBER_SHARE, NUMBER_WIDTH = 0.58, 0.72  # of its disc: the size of its type, and its most width
TITLE_SHARE = CAPTION_SHARE = 0.16  # of the frame's height, at most
LIGHT_ACCENT = 0.7  # on a lighter disc the number is dark


@dataclass(frozen=True)
class PanelHeading:
    plan: PuzzlePlan
    caption_text: str
    frame: Box
    layout: PageLayout
    palette: Palette

    @cached_property
    def height(self) -> float:
        """With nothing to say, it has none."""
        text = max(self._title_row + self._caption.height, self._disc)
        return text + (2 * PADDING_Y + SHADOW_DROP) * self._scale if text else 0

    def draw(self) -> Marks:
        """The panel, no wider than its text, in the middle of the frame's top."""
        if not self.height:
            return ()
        title, caption, scale = self._title, self._caption, self._scale
        width = max(title.width + self._stars_room, caption.width) + self._disc_room
        box = self.frame.inset((self.frame.width - width) / 2 - PADDING_X * scale, 0)
        box = box.above(box.top - self.height)
        inner = self._style.face(box).inset(PADDING_X * scale, 0)
        text = Box.at(inner.centre, width, self._title_row + caption.height)
        text = text._replace(left=text.left + self._disc_room)
        return (
            *self._style.panel(box),
            *self._number(inner),
            *title.draw(text),
            *self._stars(text),
            *caption.draw_as_read(text.below(text.top - self._title_row)),
        )

    @cached_property
    def _shrink(self) -> float:
        share = min(1, self.frame.nominal_size / self.layout.body.nominal_size)
        return float(share**HEADING_SHRINK) * self.layout.book.format.heading_scale

    @property
    def _scale(self) -> float:
        return self._shrink * self.layout.scale

    @property
    def _style(self) -> PanelStyle:
        return PanelStyle(self.palette, self._scale)

    @cached_property
    def _disc(self) -> float:
        """The width of the disc, for a number that stands beside the puzzle's own title."""
        if self.plan.heading == self.plan.title:
            return 0
        smallest = self.layout.style.type(0, bold=True)
        least = max(smallest.size / NUMBER_SHARE, smallest.width(self._digits) / NUMBER_WIDTH)
        return max(DISC * self._scale, least)

    @property
    def _digits(self) -> str:
        return str(self.plan.number)

    @property
    def _disc_room(self) -> float:
        return self._disc + GAP / 2 * self._scale if self._disc else 0

    @property
    def _stars_room(self) -> float:
        return (STARS_WIDTH + GAP) * self._scale if stars_of(self.plan, self.layout) else 0

    @property
    def _text_area(self) -> Box:
        return self.frame.inset(PADDING_X * self._scale + self._disc_room / 2, 0)

    @cached_property
    def _title(self) -> TextBlock:
        style = replace(self.layout.type(TITLE_TYPE.scaled(self._shrink)), color=self._style.ink)
        area = self._text_area.inset(self._stars_room / 2, 0).band(0, TITLE_SHARE)
        return self.layout.fit(self.plan.title, style, area, self.plan.keys.place("title"))

    @property
    def _title_row(self) -> float:
        return max(self._title.height, self._title.style.leading if self._stars_room else 0)

    @cached_property
    def _caption(self) -> TextBlock:
        style = self.layout.type(FontSize(max(SMALLEST_CAPTION, CAPTION_SIZE * self._shrink)))
        area, place = self._text_area.band(0, CAPTION_SHARE), self.plan.keys.place("caption")
        return self.layout.centred(self.caption_text, style, area, place)

    def _number(self, inner: Box) -> Marks:
        if not self._disc:
            return ()
        accent, ink = self.palette.accent, self._style.ink
        centre = inner.left + (self._disc - GAP / 2 * self._scale) / 2, inner.centre[1]
        ems = self.layout.style.typeface.width(self._digits, bold=True)
        size = self._disc * min(NUMBER_SHARE, NUMBER_WIDTH / ems)
        style = self.layout.style.type(
            size, True, ink if accent.lightness > LIGHT_ACCENT else WHITE
        )
        disc = figures.circle(centre, self._disc / 2)
        line = max(self.layout.style.thinnest_line, DISC_LINE * self._scale)
        return Fill(disc, accent), Stroke(disc, line, ink), *style.centred(self._digits, centre)

    def _stars(self, text: Box) -> Marks:
        if not self._stars_room:
            return ()
        width, title = STARS_WIDTH * self._scale, self._title
        middle = title.baseline(text.top) + CAP_HEIGHT * title.style.size / 2
        box = Box.at((text.right - width / 2, middle), width, width / figures.STARS_IN_A_RATING)
        count = stars_of(self.plan, self.layout)
        return self._style.stars(box, count, self.layout.style.thinnest_line)

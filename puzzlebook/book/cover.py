"""The cover: back, spine and front on one page."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.keys import Cover
from puzzlebook.book.pages.composing import ComposedPages
from puzzlebook.book.pages.decoration import heroes_of
from puzzlebook.book.pages.layout import SAFE_LINE, PageLayout
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, LEFT, TextBlock, TextStyle, fit
from puzzlebook.canvas.marks import Drawing, Fill, Group, Image, Marks, Stroke
from puzzlebook.canvas.pictures import Icon, average_color
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import INCH, Box, Point, Size, polar, spread, step
from puzzlebook.kinds.interface import Slot, SolutionKeys
from puzzlebook.kinds.registry import ORNAMENTS
from puzzlebook.press.barcode import barcode
from puzzlebook.press.cover_geometry import BLEED, CoverGeometry
from puzzlebook.press.printers import SMALLEST_TYPE
from puzzlebook.text.typeface import Typeface

NAVY = Color(0.07, 0.15, 0.33)
SUN = Color(1, 0.82, 0.15)
BULLETS = ("- ", "* ", "• ")
BADGES = (
    SUN,
    Color(1, 0.62, 0.66),
    Color(0.62, 0.9, 0.5),
    Color(0.6, 0.87, 1),
    Color(1, 0.7, 0.35),
)


def cover_geometry(layout: PageLayout, pages: int) -> CoverGeometry:
    book, printer = layout.book, layout.book.printer_rules
    given = book.cover and book.cover.spine
    return CoverGeometry(
        book.paper, given or (printer.spine_width(pages, book.stock) or 0) * INCH, printer.cover
    )


def cover_of(
    keys: Cover,
    layout: PageLayout,
    interior: ComposedPages,
    puzzles: Puzzles,
) -> Drawing:
    pages = len(interior.drawings)
    geometry = cover_geometry(layout, pages)
    cover = _Cover(keys, layout, geometry, puzzles)
    marks = cover.ground()
    if keys.text or not keys.back_image:
        marks += cover.back()
    if keys.text or not keys.image:
        marks += cover.front()
    if keys.text and pages >= geometry.rules.spine_text_from:
        marks += cover.spine()
    return Drawing(geometry.page.width, geometry.page.height, marks + cover.barcode(), bleed=BLEED)


@dataclass(frozen=True)
class _Cover:
    keys: Cover
    layout: PageLayout
    geometry: CoverGeometry
    puzzles: Puzzles

    @cached_property
    def color(self) -> Color:
        """With the publisher's art, and no colour given, the art's own average."""
        art = self.keys.image or self.keys.back_image
        return average_color(art) if art and not self.keys.gives("color") else self.keys.color

    @cached_property
    def deep(self) -> Color:
        """Dark enough to carry white type. A light colour would turn muddy, so it gets navy."""
        color = self.color
        if color.lightness > 0.6:
            return NAVY
        return color.mixed(BLACK, max(0.45, 1 - 0.25 / max(color.lightness, 0.01)))

    @cached_property
    def cast(self) -> list[Icon]:
        return heroes_of(list(self.puzzles))

    def ground(self) -> Marks:
        """A giant maze, a shade off the ground colour, under the publisher's art if any."""
        page, color, unit = self.geometry.page, self.color, 40 * self.layout.scale
        size = Size(int(page.width / unit) + 3, int(page.height / unit) + 3)
        lines = ORNAMENTS.pattern(self.layout.book.seed, size)
        tint = color.mixed(WHITE, 0.13) if color.lightness < 0.6 else color.mixed(BLACK, 0.12)
        pattern = Group((Stroke(lines, 0.2, tint),), (-unit / 2, page.top + unit / 2), unit)
        marks: Marks = (Fill(figures.rectangle(page), color), pattern)
        if self.keys.image or self.keys.back_image:
            marks += (Fill(figures.rectangle(self.geometry.spine.inset(0, -BLEED)), color),)
        if self.keys.back_image:
            marks += (Image(self.keys.back_image, page._replace(right=self.geometry.back.right)),)
        if self.keys.image:
            marks += (Image(self.keys.image, page._replace(left=self.geometry.front.left)),)
        return marks

    def front(self) -> Marks:
        book, k, area = self.layout.book, self.layout.scale, self._room(self.geometry.front)
        area, beside = self._halves(area)
        inner, tall = area.inset(18 * k), 1.8 if beside else 1
        title = self._set("title", book.title, 92, True, WHITE, inner.band(0, 0.3 * tall))
        subtitle = self._set("subtitle", book.subtitle, 25, True, SUN, inner.band(0, 0.1 * tall))
        author = self._set("author", book.author, 22, True, WHITE, inner.band(0, 0.07))
        marks: Marks = ()
        if title.lines or subtitle.lines:
            panel = area.above(inner.top - title.height - subtitle.height - 26 * k)
            marks += (Fill(figures.rectangle(panel, 28 * k), self.deep), *title.draw(inner, CENTRE))
            marks += subtitle.draw(inner.below(inner.top - title.height - 4 * k), CENTRE)
            area = area.below(panel.bottom - 14 * k)
        if author.lines:
            height = author.height + 14 * k
            pill = Box.at((area.centre[0], area.bottom + height / 2), author.width + 36 * k, height)
            marks += (Fill(figures.rectangle(pill, 18 * k), self.deep), *author.draw_centred(pill))
            area = area.above(pill.top + 12 * k)
        return marks if self.keys.image else self._medallion(beside or area) + marks

    def back(self) -> Marks:
        k, area = self.layout.scale, self._room(self.geometry.back)
        foot = area.below(self.geometry.barcode.top)._replace(
            right=self.geometry.barcode.left - 16 * k
        )
        area, beside = self._halves(area.above(foot.top + 20 * k))
        inner, tall = area.inset(24 * k), 1.7 if beside else 1
        marks: Marks = ()
        title = self._set(
            "title", self.layout.book.title, 36, True, SUN, inner.band(0, 0.14 * tall)
        )
        text = self.keys.blurb or self.layout.book.subtitle
        blurb = self._set("blurb", text, 19, False, WHITE, inner.band(0, 0.4 * tall))
        if blurb.lines or (title.lines and not self.keys.back_image):
            panel = area.above(
                inner.top - title.height - blurb.height - (34 if blurb.lines else 26) * k
            )
            marks += (Fill(figures.rectangle(panel, 24 * k), self.deep), *title.draw(inner, CENTRE))
            under = inner.below(inner.top - title.height - 8 * k)
            is_list = any(line.startswith(BULLETS) for line in blurb.lines)
            column = under.inset((under.width - blurb.width) / 2, 0)
            marks += blurb.draw(column, LEFT if is_list else CENTRE)
            area = area.below(panel.bottom - 16 * k)
        if self.keys.back_image:
            return marks
        # Fine mazes need larger samples, and so fewer.
        fans = (self._samples(beside or area, count) for count in (3, 2, 1)[bool(beside) :])
        samples = next(filter(None, fans), ())
        return marks + samples + self._line_up(foot)

    def spine(self) -> Marks:
        """Reading downwards, and only if type of the least size fits between the folds."""
        book, area = self.layout.book, self.geometry.text_areas()[1]
        text = " ".join("  ·  ".join(filter(None, (book.title, book.author))).split("\n"))
        ems = book.typeface.width(text, bold=True)
        size = min(area.width / 1.3, 0.85 * area.height / max(ems, 1), 30)
        if size < SMALLEST_TYPE or not text:
            return ()
        # A fold may wander, so the band wraps a little way onto the back and the front.
        band = Fill(figures.rectangle(self.geometry.spine.inset(-BLEED)), self.deep)
        lettering = TextStyle(book.typeface, size, True, WHITE)
        return band, Group(lettering.centred(text, (0, 0.06 * size)), area.centre, rotation=-90)

    def barcode(self) -> Marks:
        """With no ISBN the zone is left white, for the vendor's own barcode."""
        zone, isbn = self.geometry.barcode, self.keys.isbn
        bars = barcode(isbn, zone, TextStyle(Typeface(), 8)) if isbn else ()
        is_needed = isbn or self.layout.book.printer_rules.is_shop
        return (Fill(figures.rectangle(zone), WHITE), *bars) if is_needed else ()

    def _room(self, panel: Box) -> Box:
        return panel.inset(
            max(0.5 * INCH * self.layout.scale, self.geometry.rules.from_trim * INCH)
        )

    def _halves(self, area: Box) -> tuple[Box, Box | None]:
        """On a wide cover the picture stands beside the words, and not under them."""
        if not self.layout.is_wide:
            return area, None
        words, picture = area.split(2, 1, 14 * self.layout.scale)
        return words, picture

    def _set(
        self, name: str, text: str, size: float, bold: bool, ink: Color, area: Box
    ) -> TextBlock:
        lettering = TextStyle(self.layout.book.typeface, size * self.layout.scale, bold, ink)
        place = (self.keys if name == "blurb" else self.layout.book).place(name)
        return fit(text, lettering, SMALLEST_TYPE, area, place).balanced(text)

    def _medallion(self, area: Box) -> Marks:
        """A round maze with its route, and the book's characters around it."""
        radius, centre = min(area.width * 0.43, area.height * 0.49), area.centre
        style = replace(
            self.layout.style, solution=SolutionKeys.model_construct(color=Color(1, 0.42, 0.1))
        )
        slot = Slot(Box.at(centre, 1.82 * radius, 1.82 * radius), style, is_solved=True)
        puzzles = [plan.settings for plan in self.puzzles]
        showpiece = ORNAMENTS.showpiece(self.layout.book.seed, puzzles, slot, self.deep)
        disc = figures.circle(centre, radius)
        marks: Marks = (Fill(disc, WHITE), Stroke(disc, 0.04 * radius, SUN), *showpiece)
        for index, (icon, turns) in enumerate(
            zip(self.cast, (0.375, 0.875, 0.125, 0.625), strict=False)
        ):
            marks += _badge(
                icon, step(centre, polar(1, turns), 1.12 * radius), 0.21 * radius, index
            )
        return marks

    def _samples(self, room: Box, count: int) -> Marks:
        """Some of the book's puzzles, unsolved, as small pages fanned out."""
        aspect = self.geometry.front.height / self.geometry.front.width
        width = min(room.width / (1.04 * count), room.height / (aspect + 0.15))
        card, k = Box.at((0, 0), width, aspect * width), self.layout.scale
        style = replace(self.layout.style, smallest_type=SMALLEST_TYPE, thinnest_line=SAFE_LINE)
        bold = style.type(width / 15, bold=True)
        area = card.inset(width / 14)
        slots = {
            plan: plan.slot(area.below(area.top - bold.leading), style) for plan in self.puzzles
        }
        least = 1.4 if count > 1 else 1
        legible = [plan for plan, slot in slots.items() if plan.settings.roominess(slot) > least]
        chosen = spread(legible, min(count, len(legible))) if width > INCH else []
        marks: Marks = ()
        for index, plan in enumerate(chosen):
            side = index - (len(chosen) - 1) / 2
            page = (
                Fill(figures.rectangle(card.moved(4 * k, -4 * k), 5), self.deep),
                Fill(figures.rectangle(card, 5), WHITE),
                *TextBlock(bold, tuple(bold.wrap(plan.title, area.width)[:1])).draw(area),
                *self.puzzles[plan].draw(slots[plan]).marks,
            )
            at = room.centre[0] + side * 1.04 * width, room.centre[1] - abs(side) * 0.05 * width
            marks += (Group(page, at, rotation=-4 * side),)
        return marks

    def _line_up(self, foot: Box) -> Marks:
        radius = min(foot.height / 2, 36 * self.layout.scale)
        count = int(foot.width / (2.3 * radius)) if radius > 8 else 0
        marks: Marks = ()
        for index, icon in enumerate((self.cast[4:] or self.cast)[:count]):
            marks += _badge(
                icon, (foot.left + radius * (1 + 2.3 * index), foot.centre[1]), radius, index + 2
            )
        return marks


def _badge(icon: Icon, at: Point, radius: float, index: int) -> Marks:
    """A user's picture has a white ground, so its badge has too."""
    disc = figures.circle(at, radius)
    color = BADGES[index % len(BADGES)] if isinstance(icon, str) else WHITE
    picture = figures.icon(icon, Box.at(at, 1.35 * radius, 1.35 * radius))
    return Fill(disc, color), Stroke(disc, max(1, radius / 11), WHITE), picture

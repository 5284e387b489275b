"""The scene style: the book's first scene all round the cover, with a maze from hero to goal."""

from dataclasses import replace
from functools import cached_property

from puzzlebook.art.scene import MIDDLE, Figure, Prop, Scene
from puzzlebook.book.cover.claims import ClaimStyle, front_foot
from puzzlebook.book.cover.design import CoverDesign, CoverText, ListingLook, in_column
from puzzlebook.book.cover.samples import draw_samples
from puzzlebook.book.pages.art_frames import FROM_CUT
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.book.pages.page import ArtFrame
from puzzlebook.book.pages.panels import GOLD, PanelStyle
from puzzlebook.book.pages.posters import (
    Characters,
    cast_of,
    flyers_among,
    group_portrait,
    has_path,
    poster_lettering,
)
from puzzlebook.book.pages.scenery import Scenery, staging_of
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Slot

TITLE = CoverText(FontSize(120, bold=True), GOLD, share=0.27)
SUBTITLE = CoverText(FontSize(23, bold=True), BLACK, share=0.09)
AUTHOR = CoverText(FontSize(18, bold=True), BLACK, share=0.07)
BACK_TITLE = CoverText(FontSize(32, bold=True), BLACK, share=0.14)
LONE_TITLE = CoverText(FontSize(52, bold=True), GOLD, share=0.2)  # on a back with no blurb
BLURB = CoverText(FontSize(18), BLACK, share=0.4)

GAP, PADDING = 8, 22  # points at scale 1
UNIT = 0.21  # the size of the hero, as a share of the front's
GUEST_SIZE = 0.9  # of the other heroes, as a share of their own; less, and they would be toys
HERO_AND_GOAL = 0.56  # their sizes together, as a share of the height that they have with the maze
HEADROOM = 0.14  # under the titles, as a share of the hero's size
GROUP_BAND, SKY_SHARE = (0.06, 0.98), 0.16  # of what the words leave, from its top
MOST_HEROES = 3
SMALLEST_HERO = 0.68  # of its usual size, under which its maze is left out
THINNING = 3  # times fewer props than a page has


class SceneCover(CoverDesign):
    @property
    def usual_color(self) -> Color:
        return self._scene.palette.lines

    @property
    def listing_look(self) -> ListingLook:
        return ListingLook.bright(self._scene.palette.accent)

    def front(self) -> Marks:
        words, _ = self._front_words
        heroes, _ = self._portrait
        return words + (self._adventure.marks if self._adventure else heroes)

    def back(self) -> Marks:
        padding = PADDING * self.scale
        area, beside, _ = self.back_areas()
        blurb = self.blurb(BLURB, area.inset(padding))
        marks, box = self._on_panel(blurb, area) if blurb.lines else self._title_alone(area)
        if self.keys.back_image:
            return marks if blurb.lines else ()
        return marks + draw_samples(self, beside or area.below(box.bottom - padding))

    def ground(self, content: Marks) -> Marks:
        """One landscape round the whole cover, with its props on the front."""
        puzzles = [self._adventure] if self._adventure else []
        scene, seed = self._scene.thinned(THINNING), self.layout.book.seed
        (_, characters), (_, free) = self._portrait, self._front_words
        horizon = None if puzzles else free.top - SKY_SHARE * free.height
        if scene.is_open:  # the sea's surface would cut through a title on one side or the other
            horizon = self.geometry.page.top + self._unit
        scenery = Scenery(
            scene,
            self.style.icons,
            seed,
            self._unit,
            characters=characters,
            guests=self._guests,
            horizon=horizon,
            has_path=has_path(characters, free.band(*GROUP_BAND), scene),
        )
        frame = ArtFrame(self.geometry.page, self.geometry.front.inset(FROM_CUT))
        return scenery(frame, content, puzzles)

    @property
    def _guests(self) -> tuple[Prop, ...]:
        """The other heroes. On the ground beside the first one's maze, they look like stickers."""
        heroes = cast_of(list(self.puzzles), self._scene)[:MOST_HEROES]
        if not (self._scene.is_open and self._adventure):
            return flyers_among(heroes, self._scene)
        share = GUEST_SIZE * self._hero_size / self._unit
        return tuple(Prop(hero.resized(share), MIDDLE, 1) for hero in heroes)

    @cached_property
    def _portrait(self) -> tuple[Marks, Characters]:
        """Where a maze would leave its hero small, the heroes stand as on a title page."""
        if self.keys.image or self._adventure:
            return (), ()
        _, free = self._front_words
        star, *others = cast_of(list(self.puzzles), self._scene)
        heroes = [star, *(hero for hero in others if not self._scene.is_in_sky(hero))]
        return group_portrait(heroes, free.band(*GROUP_BAND), self._scene, self.style.icons)

    @cached_property
    def _scene(self) -> Scene:
        return next(plan.cast.scene for plan in self.puzzles if plan.cast.scene)

    @property
    def _panels(self) -> PanelStyle:
        return PanelStyle(self._scene.palette, self.scale)

    @property
    def _unit(self) -> float:
        return UNIT * self.geometry.front.nominal_size

    @property
    def _hero_size(self) -> float:
        _, free = self._front_words
        sizes = sum(figure.size if figure else 1 for figure in self._hero_and_goal)
        return min(self._unit, HERO_AND_GOAL * free.height / sizes)

    @cached_property
    def _hero_and_goal(self) -> tuple[Figure | None, Figure | None]:
        scene, story = self._scene, self._scene.stories[0]
        casts = (plan.cast for plan in self.puzzles if plan.cast.scene == scene and plan.cast.hero)
        return next(((cast.hero, cast.goal) for cast in casts), (story.hero, story.goal))

    def _inked(self, look: CoverText) -> CoverText:
        return replace(look, color=self._panels.ink)

    def _on_panel(self, blurb: TextBlock, area: Box) -> tuple[Marks, Box]:
        """The title and the blurb at the top of the area."""
        book, padding = self.layout.book, PADDING * self.scale
        inner = area.inset(padding)
        title = self.fit(book.title, self._inked(BACK_TITLE), inner, book.place("title"))
        under_title = inner.below(inner.top - title.height - GAP * self.scale)
        box = area.above(under_title.top - blurb.height - padding)
        words = title.draw(inner, CENTRE) + in_column(blurb, under_title)
        return self._panels.panel(box) + words, box

    def _title_alone(self, area: Box) -> tuple[Marks, Box]:
        lettering = poster_lettering(self.type(LONE_TITLE), self._panels)
        return self.lettered_title(lettering, area.band(0, LONE_TITLE.share))

    @cached_property
    def _front_words(self) -> tuple[Marks, Box]:
        """The titles, the badges and the author, and the area that they leave."""
        book, panels, gap = self.layout.book, self._panels, GAP * self.scale
        area = self.inside_margins(self.geometry.front)
        lettering = poster_lettering(self.type(TITLE), panels)
        room = area.inset(2 * gap) if self.keys.panel else area
        marks, title = self.lettered_title(lettering, room.band(0, TITLE.share))
        if self.keys.panel and marks:
            title = title.inset(-2 * gap)
            marks = panels.panel(title) + marks
        inner, x = panels.inside_pill(area), area.centre[0]
        subtitle = self.fit(book.subtitle, self._inked(SUBTITLE), inner, book.place("subtitle"))
        author = self.fit(book.author, self._inked(AUTHOR), inner, book.place("author"))
        marks += panels.pill(subtitle, x, title.bottom - gap)
        free = area.below(title.bottom - 2 * gap - panels.pill_size(subtitle)[1])
        claims = ClaimStyle(GOLD, panels.ink, is_burst=True)
        foot = front_foot(self, free, claims, panels.pill_size(author))
        return marks + panels.pill(author, x, foot.author.top) + foot.marks, foot.rest

    @cached_property
    def _adventure(self) -> DrawnPuzzle | None:
        _, free = self._front_words
        if self.keys.image or self._hero_size < SMALLEST_HERO * self._unit:
            return None
        staging = staging_of(self._scene, self.style.icons, *self._hero_and_goal, self._hero_size)
        slot = Slot(free.below(free.top - HEADROOM * self._hero_size), self.style, staging=staging)
        return self.ornaments.adventure(self.layout.book.seed, slot)

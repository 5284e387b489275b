"""The pages without a puzzle in a book with a scene: posters of its heroes, and cards."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from puzzlebook.art.scene import Figure, Scene
from puzzlebook.book.insert_entries import Chapter
from puzzlebook.book.pages.art_frames import within_frame
from puzzlebook.book.pages.award import ON_CARD, award
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.name_line import name_line
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.page_styles import PageMaker, PageStyle
from puzzlebook.book.pages.panels import PanelStyle
from puzzlebook.book.pages.posters import (
    cast_of,
    flyers_among,
    group_portrait,
    has_path,
    poster_lettering,
)
from puzzlebook.book.pages.puzzle_pages import median_stars
from puzzlebook.book.pages.scene_cards import on_cards
from puzzlebook.book.pages.scenery import Scenery, palette_of
from puzzlebook.book.pages.title_page import byline
from puzzlebook.book.planning import PuzzlePlan, printed_name
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import SpecError
from puzzlebook.core.geometry import Box

TITLE_TYPE, CHAPTER_TYPE = FontSize(104, bold=True), FontSize(84, bold=True)
TEXT_TYPE = FontSize(20)

# As shares of the page's height, the most that each takes.
TOP_SPACE, TITLE_SHARE, CHAPTER_SHARE, TEXT_SHARE = 0.04, 0.3, 0.24, 0.14
LONG_TEXT = 2.5  # times its share, for a text that needs it even in the smallest type
OWNER_SHARE, AWARD_TITLE_SHARE, AWARD_SHARE = 0.13, 0.14, 0.5
GROUP_BAND = (0.14, 0.97)  # of what the words leave, from its top
HORIZON = 0.86  # of that band's height, from its foot
BEHIND_CARD = 0.05  # of the page's height; under a card, gaps in a skyline would look like shards
CARD_MARGIN = 0.06  # of the page's width

GAP, STARS_WIDTH, STARS_PADDING, CARD_PADDING = 10, 130, 9, 22  # points at scale 1
UNIT = 0.22  # the size of a hero, as a share of the page's
THINNING = 3  # times fewer props than round a puzzle, so that the heroes stand out
A_PAIR = 2  # of heroes, on the pages that should differ from the title page


@dataclass(frozen=True)
class SceneStyle(PageStyle):
    """Where a text is too long for a poster or a card, the page is a plain one."""

    scene: Scene

    def title_page(self, plans: list[PuzzlePlan]) -> Page:
        book, poster = self.layout.book, _Poster(self.scene, self.layout)
        with suppress(SpecError):
            poster.letter(book.title, TITLE_TYPE, TITLE_SHARE)
            poster.say(book.subtitle)
            poster.say(byline(plans, self.layout))
            art = poster.finish(cast_of(plans, self.scene), book.title)
            return Page(poster.marks, numbered=False, art=art)
        return super().title_page(plans)

    def chapter_page(self, chapter: Chapter, plans: list[PuzzlePlan]) -> Page:
        poster = _Poster(self.scene, self.layout)
        with suppress(SpecError):
            poster.letter(chapter.chapter, CHAPTER_TYPE, CHAPTER_SHARE)
            poster.say(chapter.text)
            if stars := median_stars(plans, self.layout):
                poster.rate(stars)
            art = poster.finish(cast_of(plans, self.scene)[:A_PAIR], chapter.chapter)
            return Page(poster.marks, heading=chapter.chapter, on_right=True, art=art)
        return super().chapter_page(chapter, plans)

    def owner_page(self, plans: list[PuzzlePlan]) -> Page:
        heading, poster = self.layout.style.words["belongs_to"], _Poster(self.scene, self.layout)
        with suppress(SpecError):
            poster.letter(heading, CHAPTER_TYPE, CHAPTER_SHARE)
            poster.card(
                OWNER_SHARE, lambda inside: name_line("", inside, self.layout, printed_name(plans))
            )
            art = poster.finish(cast_of(plans, self.scene)[-A_PAIR:], heading)
            return Page(poster.marks, numbered=False, art=art)
        return super().owner_page(plans)

    def certificate(self, plans: list[PuzzlePlan]) -> Page:
        heading, poster = self.layout.style.words["certificate"], _Poster(self.scene, self.layout)
        with suppress(SpecError):
            poster.letter(heading, CHAPTER_TYPE, AWARD_TITLE_SHARE)
            poster.card(
                AWARD_SHARE, lambda inside: award(inside, ON_CARD, printed_name(plans), self.layout)
            )
            art = poster.finish(cast_of(plans, self.scene), heading)
            return Page(poster.marks, heading=heading, on_right=True, numbered=False, art=art)
        return super().certificate(plans)

    def other_pages(self, make: PageMaker) -> list[Page]:
        with suppress(SpecError):
            return on_cards(make, self.scene, self.layout)
        return super().other_pages(make)


class _Poster:
    """Fills a page from its top and its foot, and stands the heroes in what is left."""

    def __init__(self, scene: Scene, layout: PageLayout) -> None:
        self.marks: Marks = ()
        self._scene, self._layout, self._gap = scene, layout, GAP * layout.scale
        self._panels = PanelStyle(palette_of(scene, layout.style.icons), layout.scale)
        self._whole = within_frame(layout.body, layout)
        self._free = self._whole.band(TOP_SPACE, 1)
        self._lowest_horizon = self._whole.bottom

    def letter(self, title: str, size: FontSize, share: float) -> None:
        style = poster_lettering(self._layout.type(size), self._panels)
        area = self._free.above(self._free.top - share * self._whole.height)
        marks, box = style.set(
            title, area, self._layout.style.smallest_type, self._layout.book.place()
        )
        self._hang(marks, box.height)

    def say(self, text: str) -> None:
        block = self._block(text)
        _, height = self._panels.pill_size(block)
        self._hang(self._panels.pill(block, self._free.centre[0], self._free.top), height)

    def rate(self, stars: int) -> None:
        width, padding = STARS_WIDTH * self._layout.scale, STARS_PADDING * self._layout.scale
        height = width / figures.STARS_IN_A_RATING
        box = Box.at((self._free.centre[0], 0), width, height).inset(-padding)
        box = box.moved(0, self._free.top - box.top)
        row = Box.at(self._panels.face(box).centre, width, height)
        marks = self._panels.stars(row, stars, self._layout.style.thinnest_line)
        self._hang(self._panels.panel(box) + marks, box.height)

    def card(self, share: float, draw: Callable[[Box], Marks]) -> None:
        """A panel that has a share of the page's height, with what is drawn in it."""
        box = self._free.above(self._free.top - share * self._whole.height)
        box = box.inset(CARD_MARGIN * box.width, 0)
        inside = self._panels.face(box).inset(
            min(CARD_PADDING * self._layout.scale, box.height / 4)
        )
        self._hang(self._panels.panel(box) + draw(inside), box.height)
        self._lowest_horizon = box.bottom + BEHIND_CARD * self._whole.height

    def finish(self, heroes: list[Figure], name: str) -> Scenery:
        """On land, those that fly are in the sky if it has room, and the others on a path."""
        scene, icons, area = self._scene, self._layout.style.icons, self._free.band(*GROUP_BAND)
        group = [hero for hero in heroes if not scene.is_in_sky(hero)] or scene.bystanders[:1]
        marks, characters = group_portrait(group, area, scene, icons)
        self.marks += marks
        horizon = area.top if scene.is_open else area.bottom + HORIZON * area.height
        return Scenery(
            scene.thinned(THINNING),
            icons,
            seed=(self._layout.book.seed, name),
            unit=UNIT * self._whole.nominal_size,
            characters=characters,
            guests=flyers_among(heroes, scene),
            horizon=max(horizon, self._lowest_horizon),
            has_path=has_path(characters, area, scene),
        )

    def _block(self, text: str) -> TextBlock:
        area = self._panels.inside_pill(self._whole).band(0, TEXT_SHARE)
        return self._layout.centred(text, self._layout.type(TEXT_TYPE), area, stretch=LONG_TEXT)

    def _hang(self, marks: Marks, height: float) -> None:
        self.marks += marks
        self._free = self._free.below(self._free.top - height - (self._gap if marks else 0))

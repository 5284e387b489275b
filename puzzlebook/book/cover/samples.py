"""Some of the book's puzzles, as small pages fanned out on the back cover."""

from dataclasses import replace

from puzzlebook.book.cover.design import CoverDesign
from puzzlebook.book.pages.floors import with_floor
from puzzlebook.book.pages.layout import SAFE_LINE
from puzzlebook.book.pages.page import ArtFrame
from puzzlebook.book.pages.scenery import Scenery, staging_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Fill, Group, Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import INCH, Box, spread
from puzzlebook.kinds.interface import Slot
from puzzlebook.press.printers import SMALLEST_TYPE

MOST_CARDS, MOST_CARDS_IF_WIDE = 3, 2
LEAST_ROOMINESS, LEAST_ROOMINESS_ALONE = 1.4, 1  # for a puzzle to be legible on its card

# The fan, in card widths: how much lower each card lies than the next one in, ...
CARD_DROP = 0.05
TILT_ALLOWANCE = 0.15  # ... and the height that it needs beyond a card's own
CARD_TILT = 4  # degrees from one card to the next

CARD_IN_EMS, CARD_IN_MARGINS = 15, 14  # a card's width, in its title's ems and in its margins
NARROWEST_CARD, CARD_RADIUS = 1 * INCH, 5  # points
HERO_SHARE, SCENE_BAND = 0.2, (0.03, 1)  # of a card that shows a scene
SHADOW = 4  # points at scale 1


def draw_samples(cover: CoverDesign, area: Box) -> Marks:
    """The largest fan that is legible, if any is. Fine puzzles need larger cards, and so fewer."""
    most = MOST_CARDS_IF_WIDE if cover.layout.is_wide else MOST_CARDS
    if cover.keys.samples is not None:
        most = len(cover.keys.samples)
    for count in range(most, 0, -1):
        if marks := _fan(cover, area, count):
            return marks
    return ()


def _fan(cover: CoverDesign, area: Box, count: int) -> Marks:
    """Up to `count` cards of legible puzzles, or none if fewer cards would suit them better."""
    aspect = cover.geometry.front.height / cover.geometry.front.width
    width = min(area.width / (cover.card_pitch * count), area.height / (aspect + TILT_ALLOWANCE))
    if width <= NARROWEST_CARD:
        return ()
    card = _Card(cover, width, aspect * width)
    least = LEAST_ROOMINESS if count > 1 else LEAST_ROOMINESS_ALONE
    plans = list(cover.puzzles)
    if cover.keys.samples:
        plans, least = [plans[number - 1] for number in cover.keys.samples], LEAST_ROOMINESS_ALONE
    legible = [plan for plan in plans if plan.settings.roominess(card.slot(plan)) > least]
    staged = [plan for plan in legible if card.staged_slot(plan)]
    if any(plan.cast.scene for plan in plans) and not cover.keys.samples:
        if count > 1 and len(staged) < count:  # one card in its scene is worth two bare ones
            return ()
        legible = staged or legible
    chosen = _varied(legible, count)
    marks: Marks = ()
    for index, plan in enumerate(chosen):
        from_middle = index - (len(chosen) - 1) / 2
        x = area.centre[0] + from_middle * cover.card_pitch * width
        y = area.centre[1] - abs(from_middle) * CARD_DROP * width
        marks += (Group(card.draw(plan), (x, y), rotation=-CARD_TILT * from_middle),)
    return marks


def _varied(plans: list[PuzzlePlan], count: int) -> list[PuzzlePlan]:
    """Of different kinds if there are enough, or else from all through the book."""
    by_kind = {plan.kind.name: plan for plan in plans}
    if len(by_kind) >= count > 1:
        return list(by_kind.values())[:count]
    return spread(plans, min(count, len(plans)))


class _Card:
    """A small page for one puzzle and its title, centred on the origin."""

    def __init__(self, cover: CoverDesign, width: float, height: float) -> None:
        self.cover = cover
        self.box = Box.at((0, 0), width, height)
        self.body = self.box.inset(width / CARD_IN_MARGINS)
        self.frame = self.box.inset(CARD_RADIUS)  # of its scene
        self.unit = HERO_SHARE * self.frame.nominal_size
        self.style = replace(
            cover.layout.style, smallest_type=SMALLEST_TYPE, thinnest_line=SAFE_LINE
        )
        self.title_style = self.style.type(width / CARD_IN_EMS, bold=True)

    def slot(self, plan: PuzzlePlan) -> Slot:
        return plan.slot(self.body.below(self.body.top - self.title_style.leading), self.style)

    def staged_slot(self, plan: PuzzlePlan) -> Slot | None:
        """Its slot in its scene, if it has one and is legible there."""
        cast = plan.cast
        if not cast.scene:
            return None
        staging = staging_of(cast.scene, self.style.icons, cast.hero, cast.goal, self.unit)
        slot = plan.slot(self.body.band(*SCENE_BAND), self.style, staging)
        return slot if plan.settings.roominess(slot) > LEAST_ROOMINESS_ALONE else None

    def draw(self, plan: PuzzlePlan) -> Marks:
        offset = SHADOW * self.cover.layout.scale
        shadow = self.box.moved(offset, -offset)
        return (
            Fill(figures.rectangle(shadow, CARD_RADIUS), self.cover.dark_color),
            Fill(figures.rectangle(self.box, CARD_RADIUS), WHITE),
            *(self._in_scene(plan) or self._plain(plan)),
        )

    def _plain(self, plan: PuzzlePlan) -> Marks:
        first_line = self.title_style.wrap(plan.title, self.body.width)[:1]
        title = TextBlock(self.title_style, tuple(first_line)).draw(self.body)
        return title + self.cover.puzzles[plan].draw(self.slot(plan)).marks

    def _in_scene(self, plan: PuzzlePlan) -> Marks:
        """The puzzle in its scene, or nothing. Its heading would not be legible."""
        scene, slot = plan.cast.scene, self.staged_slot(plan)
        if not (scene and slot):
            return ()
        drawn = self.cover.puzzles[plan].draw(slot)
        marks = with_floor(drawn, slot.staging)
        scenery = Scenery(
            scene.without(plan.cast.shunned), self.style.icons, plan.number, self.unit
        )
        frame = ArtFrame(self.frame, self.frame.inset(CARD_RADIUS / 2))
        return scenery(frame, marks, [drawn]) + marks

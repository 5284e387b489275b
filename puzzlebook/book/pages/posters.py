"""What a scene's title page, chapter pages and cover share: lettering, and heroes on show."""

from dataclasses import replace

from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import SKY, Figure, Prop, Scene
from puzzlebook.book.pages.panels import GOLD, PanelStyle
from puzzlebook.book.pages.scenery import ground_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box

Characters = tuple[tuple[Figure, Box], ...]

# Where each of a group stands, the nearest first, as shares of an area from its bottom left.
UPRIGHT_GROUP = (
    Box(0.06, 0, 0.52, 0.5),
    Box(0.58, 0.24, 0.9, 0.6),
    Box(0.26, 0.55, 0.48, 0.8),
    Box(0.55, 0.69, 0.73, 0.9),
)
WIDE_GROUP = (
    Box(0.22, 0.02, 0.5, 0.92),
    Box(0.56, 0.1, 0.78, 0.8),
    Box(0.82, 0.42, 0.98, 0.92),
    Box(0.02, 0.46, 0.18, 0.94),
)
WIDE = 2.1  # an area's width over its height, from which they stand in a row
IN_SKY = 0.55  # of a hero's usual size, for one that flies
SMALLEST_FIGURE = 20  # points


def poster_lettering(largest: TextStyle, panels: PanelStyle) -> DisplayStyle:
    """In black ink the letters are hollow, to be coloured in."""
    letters = replace(largest, color=GOLD if panels.is_in_color else WHITE)
    return DisplayStyle(letters, outline=panels.ink, fills_lines=True)


def cast_of(plans: list[PuzzlePlan], scene: Scene) -> list[Figure]:
    """Those who set out in the scene in these puzzles, then its other heroes."""
    for_pictures = {story.hero for story in scene.picture_stories}
    set_out = (plan.cast.hero for plan in plans if plan.cast.scene == scene)
    own = (hero for hero in set_out if hero and hero not in for_pictures)
    return list({hero.icon: hero for hero in (*own, *(s.hero for s in scene.stories))}.values())


def flyers_among(heroes: list[Figure], scene: Scene) -> tuple[Prop, ...]:
    """Those that belong in the sky, as props of it."""
    return tuple(Prop(hero.resized(IN_SKY), SKY, 1) for hero in heroes if scene.is_in_sky(hero))


def has_path(characters: Characters, area: Box, scene: Scene) -> bool:
    """Whether a group in this area stands on one. A row of them does not."""
    return bool(characters) and not (scene.is_open or _is_wide(area))


def _is_wide(area: Box) -> bool:
    return area.width > WIDE * area.height


def group_portrait(
    heroes: list[Figure], area: Box, scene: Scene, icons: IconPainter
) -> tuple[Marks, Characters]:
    """Up to four heroes, facing each other, and their places."""
    if area.height <= 0:
        return (), ()
    places = WIDE_GROUP if _is_wide(area) else UPRIGHT_GROUP
    # The nearest is drawn largest, so a bee in front would dwarf an elephant behind it.
    heroes = sorted(heroes[: len(places)], key=lambda hero: -hero.size)
    largest = max((hero.size for hero in heroes), default=1)
    marks: Marks = ()
    characters: Characters = ()
    for hero, shares in zip(heroes, places, strict=False):
        room = area.part(shares)
        if min(room.width, room.height) >= SMALLEST_FIGURE:
            share = hero.size / largest
            box = Box.at(room.centre, share * room.width, share * room.height)
            box = box.fitted(*icons.proportions(hero.icon))
            box = box.moved(0, room.bottom - box.bottom)
            posed, ground = hero.facing(area.centre[0] - box.centre[0]), ground_of(scene, icons)
            marks += (icons.draw(hero.icon, box, ground or WHITE, posed.is_mirrored),)
            characters += ((posed, box),)
    return marks, characters

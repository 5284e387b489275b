"""Which scene or background each puzzle stands on, and who sets out in it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from puzzlebook.art.giants import is_afloat
from puzzlebook.art.scene import Figure, Scene, Story, looks_like
from puzzlebook.book.items import Item
from puzzlebook.canvas.pictures import Icon, Picture
from puzzlebook.kinds.interface import PuzzleSettings

MOST_CELLS_FOR_BUILDING = 220  # beside a larger puzzle, hero and goal shrink


class Cast(NamedTuple):
    """A puzzle has a scene or a background, or neither."""

    scene: Scene | None = None
    background: Picture | None = None
    hero: Figure | None = None
    goal: Figure | None = None
    caption: str = ""  # for a puzzle that has none, if the scene's hero and goal are shown
    shunned: frozenset[Icon] = frozenset()  # props that could be taken for part of the puzzle


class Casting:
    """Casts the puzzles of a book, which it must be given in order."""

    def __init__(self) -> None:
        self._turns: Counter[tuple[Story, ...]] = Counter()
        self._pages = 0  # of puzzles, so far
        self._page = Cast()  # what all the puzzles of the latest one share
        self._per_page = self._room = 0  # that page's places, and those of them that are free

    def cast(self, item: Item, settings: PuzzleSettings) -> Cast:
        if item.position == 0 or not self._room or item.keys.per_page != self._per_page:
            self._turn_page(item)
        self._room -= 1
        scene = self._page.scene
        if not (scene or self._page.background):
            return self._page
        hero, goal = (Figure.of(icon) if icon else None for icon in settings.characters)
        if not scene:
            return self._page._replace(hero=hero, goal=goal)
        if not settings.takes_characters:
            return Cast(scene, shunned=frozenset(settings.pictures))
        story = self._next_story(scene, settings)
        is_scenes_own = not (hero or goal) and item.turn_of(item.keys.caption) is None
        caption = story.caption(item.language) if is_scenes_own else ""
        hero, goal = hero or story.hero, goal or story.goal
        shunned = frozenset((*settings.pictures, hero.icon, goal.icon, *story.without))
        return Cast(scene, None, hero, goal, caption, shunned)

    def _next_story(self, scene: Scene, settings: PuzzleSettings) -> Story:
        """The next in turn of those that suit the puzzle best."""
        stories = (scene.picture_stories if settings.is_in_picture else ()) + scene.stories
        first, count = self._turns[stories], len(stories)
        turns = range(first, first + count)
        turn = min(turns, key=lambda turn: _faults(stories[turn % count], scene, settings))
        self._turns[stories] = turn + 1
        return stories[turn % count]

    def _turn_page(self, item: Item) -> None:
        """Choose the next page's scene or background. Lists take turns by the page."""
        page = replace(item, index=item.index // item.keys.per_page, number=self._pages + 1)
        scenes, background = page.turn_of(item.keys.scene), page.turn_of(item.keys.background)
        self._page = Cast(background=background)
        if scenes and not background:
            self._page = Cast(scenes[self._pages % len(scenes)])
        self._per_page = self._room = item.keys.per_page
        self._pages += 1


def _faults(story: Story, scene: Scene, settings: PuzzleSettings) -> tuple[bool, ...]:
    """The ways in which a story may not suit a puzzle, the worst first."""
    outline = settings.outline_picture
    taken = settings.pictures | ({outline} if outline else set())
    own = story.hero.icon, story.goal.icon, *story.without
    is_confusing = any(looks_like(icon, taken) for icon in own)
    # A picture's upper door is in the sky, unless all of it is under water.
    needs_wings = not scene.is_open or is_afloat(outline)
    is_out_of_place = settings.is_in_picture and story.hero.flies != needs_wings
    return is_confusing, _is_dwarfed(story, scene, settings), is_out_of_place


def _is_dwarfed(story: Story, scene: Scene, settings: PuzzleSettings) -> bool:
    """A barn would be a toy beside a picture that fills the page, or where goals are small."""
    if settings.is_in_picture:
        return story.hero.is_large or story.goal.is_large
    has_small_goal = settings.has_goal_within or settings.cells > MOST_CELLS_FOR_BUILDING
    return has_small_goal and story.goal.is_large and not scene.is_open

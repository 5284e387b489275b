"""Which scene or background each puzzle stands on, and who sets out in it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from puzzlebook.art.giants import is_afloat
from puzzlebook.art.scene import Figure, Scene, Story, looks_like
from puzzlebook.book.items import Item
from puzzlebook.canvas.pictures import Icon, Picture
from puzzlebook.kinds.interface import PuzzleSettings

MOST_CELLS_FOR_BUILDING = 330  # beside a larger puzzle, hero and goal shrink


class Cast(NamedTuple):
    """A puzzle has a scene or a background, or neither."""

    scene: Scene | None = None
    background: Picture | None = None
    hero: Figure | None = None
    goal: Figure | None = None
    caption: str = ""  # for a puzzle that has none, if the scene's hero and goal are shown
    shunned: frozenset[Icon] = frozenset()  # props that could be taken for part of the puzzle


class _Faults(NamedTuple):
    """The ways in which a story may not suit a puzzle. They are compared from the worst."""

    is_confusing: bool
    is_dwarfed: bool
    is_out_of_place: bool


class _Role(NamedTuple):
    """What one puzzle asks of a story."""

    settings: PuzzleSettings
    hero: Figure | None  # the user's own, as is the goal
    goal: Figure | None
    per_page: int

    def telling(self, story: Story) -> Story:
        return story._replace(hero=self.hero or story.hero, goal=self.goal or story.goal)

    def faults(self, story: Story, scene: Scene) -> _Faults:
        settings, outline = self.settings, self.settings.outline_picture
        taken = settings.pictures | ({outline} if outline else set())
        shown = story.hero.icon, story.goal.icon, *story.without
        is_confusing = any(looks_like(icon, taken) for icon in shown if icon not in self._own_icons)
        is_out_of_place = settings.is_in_picture and story.hero.flies != self._needs_wings(scene)
        return _Faults(is_confusing, self._is_dwarfed(story, scene), is_out_of_place)

    @property
    def _own_icons(self) -> list[Icon]:
        return [figure.icon for figure in (self.hero, self.goal) if figure]

    def _needs_wings(self, scene: Scene) -> bool:
        """Whether a picture's start is in the air. At sea, only a lone picture floats."""
        floats = is_afloat(self.settings.outline_picture) and self.per_page == 1
        return not scene.is_open or (floats and self.settings.starts_at_top)

    def _is_dwarfed(self, story: Story, scene: Scene) -> bool:
        """A barn would be a toy beside a picture that fills the page, or where goals are small."""
        settings = self.settings
        if settings.is_in_picture:
            return story.hero.is_large or story.goal.is_large
        is_crowded = self.per_page > 1 or settings.cells > MOST_CELLS_FOR_BUILDING
        has_small_goal = is_crowded or settings.has_goal_within
        return has_small_goal and story.goal.is_large and not scene.is_open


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
        story = self._next_story(scene, _Role(settings, hero, goal, self._per_page))
        is_scenes_own = not (hero or goal) and item.turn_of(item.keys.caption) is None
        caption = story.caption(item.language) if is_scenes_own else ""
        shunned = frozenset((*settings.pictures, story.hero.icon, story.goal.icon, *story.without))
        return Cast(scene, None, story.hero, story.goal, caption, shunned)

    def _next_story(self, scene: Scene, role: _Role) -> Story:
        """The next in turn of those that suit the puzzle best."""
        stories = (scene.picture_stories if role.settings.is_in_picture else ()) + scene.stories
        told = [role.telling(story) for story in stories]
        first, count = self._turns[stories], len(stories)
        turns = range(first, first + count)
        turn = min(turns, key=lambda turn: role.faults(told[turn % count], scene))
        self._turns[stories] = turn + 1
        return told[turn % count]

    def _turn_page(self, item: Item) -> None:
        """Choose the next page's scene or background. Lists take turns by the page."""
        page = replace(item, index=item.index // item.keys.per_page, number=self._pages + 1)
        scenes, background = page.turn_of(item.keys.scene), page.turn_of(item.keys.background)
        self._page = Cast(background=background)
        if scenes and not background:
            self._page = Cast(scenes[self._pages % len(scenes)])
        self._per_page = self._room = item.keys.per_page
        self._pages += 1

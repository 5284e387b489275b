"""Which scene or background each puzzle stands on, and who sets out in it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from puzzlebook.art.scene import Figure, Scene, Story
from puzzlebook.book.items import Item
from puzzlebook.canvas.pictures import Icon, Picture
from puzzlebook.kinds.interface import PuzzleSettings


class Cast(NamedTuple):
    """A puzzle has a scene or a background, or neither."""

    scene: Scene | None = None
    background: Picture | None = None
    hero: Figure | None = None
    goal: Figure | None = None
    caption: str = ""  # for a puzzle that has none, if the scene's hero and goal are shown


class Casting:
    """Casts the puzzles of a book, which it must be given in order."""

    def __init__(self) -> None:
        self._turns: Counter[Scene] = Counter()

    def cast(self, item: Item, settings: PuzzleSettings) -> Cast:
        page = _page_item(item)
        scenes, background = page.turn_of(item.keys.scene), page.turn_of(item.keys.background)
        if not (scenes or background):
            return Cast()
        hero, goal = (Figure.of(icon) if icon else None for icon in settings.characters)
        if background:
            return Cast(None, background, hero, goal)
        scene = scenes[(page.number - 1) % len(scenes)]
        if not settings.takes_characters:
            return Cast(scene)
        story = self._next_story(scene, settings.pictures)
        is_scenes_own = not (hero or goal) and item.turn_of(item.keys.caption) is None
        caption = story.caption(item.language) if is_scenes_own else ""
        return Cast(scene, None, hero or story.hero, goal or story.goal, caption)

    def _next_story(self, scene: Scene, taken: set[Icon]) -> Story:
        """The next in turn, passing over any that has one of the puzzle's own pictures."""
        for _ in scene.stories:
            story = scene.stories[self._turns[scene] % len(scene.stories)]
            self._turns[scene] += 1
            if taken.isdisjoint((story.hero.icon, story.goal.icon)):
                break
        return story


def _page_item(item: Item) -> Item:
    """The item as if its entry had one puzzle to a page, since a page has only one scene."""
    index = item.index // item.keys.per_page
    return replace(item, index=index, number=item.first_number + index)

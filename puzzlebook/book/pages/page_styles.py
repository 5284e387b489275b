"""The two styles of the pages that have no puzzle: plain, or set in a scene.

Each imports its drawing code when it is used, to start up sooner.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puzzlebook.art.scene import Scene
from puzzlebook.book.insert_entries import Chapter
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan

PageMaker = Callable[[PageLayout], list[Page]]


@dataclass(frozen=True)
class PageStyle:
    """The plain style. Its pages show the heroes of the puzzles that they are given."""

    layout: PageLayout

    def title_page(self, plans: list[PuzzlePlan]) -> Page:
        from puzzlebook.book.pages.title_page import title_page

        return title_page(plans, self.layout)

    def owner_page(self, plans: list[PuzzlePlan]) -> Page:
        from puzzlebook.book.pages.owner_page import owner_page

        return owner_page(plans, self.layout)

    def chapter_page(self, chapter: Chapter, plans: list[PuzzlePlan]) -> Page:
        from puzzlebook.book.pages.chapter_page import chapter_page

        return chapter_page(chapter, plans, self.layout)

    def certificate(self, plans: list[PuzzlePlan]) -> Page:
        from puzzlebook.book.pages.certificate import certificate_page

        return certificate_page(plans, self.layout)

    def other_pages(self, make: PageMaker) -> list[Page]:
        """Pages of text or answers, in whatever room the style leaves them."""
        return make(self.layout)


def style_for(plans: Sequence[PuzzlePlan], layout: PageLayout) -> PageStyle:
    """The style of the first scene that one of the puzzles has, if scenes are shown."""
    scenes = (plan.cast.scene for plan in plans) if layout.shows_scenes else ()
    scene: Scene | None = next(filter(None, scenes), None)
    if not scene:
        return PageStyle(layout)
    from puzzlebook.book.pages.scene_style import SceneStyle

    return SceneStyle(layout, scene)

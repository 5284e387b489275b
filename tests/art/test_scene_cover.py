"""Who is on a cover in the scene style."""

import pytest

from puzzlebook.art import painting
from puzzlebook.art.scene_files import bundled_scene
from tests.support import built_book

BOOK = {"version": 2, "ink": "color", "answers": False, "title": "Mazes", "cover": True}
WORDY = {"title": "The Big Book of Mazes", "subtitle": "For all ages", "cover": {"volume": 1}}


@pytest.fixture
def shown(monkeypatch):
    """What each painted page or card holds, with the props that it got. A cover's is the last."""
    pages, arrange = [], painting.arrange

    def recording(scene, stage, held, *others):
        arranged = arrange(scene, stage, held, *others)
        pages.append((held, arranged.props))
        return arranged

    monkeypatch.setattr(painting, "arrange", recording)
    return pages


def test_only_its_hero_and_goal_stand_by_its_maze(shown):
    built_book({"scene": "dinosaurs", "size": 4}, **BOOK)
    held, props = shown[-1]
    heroes = {story.hero.icon for story in bundled_scene("dinosaurs").stories}
    assert [figure.icon for figure, _ in held.characters] == ["t-rex", "dinosaur-nest"]
    assert not heroes & {prop.figure.icon for prop in props}


def test_with_little_room_its_heroes_stand_large_on_a_path_that_runs_over_the_horizon(
    shown, arranged
):
    built_book({"scene": "dinosaurs", "size": 4}, **BOOK | WORDY)
    held, _ = shown[-1]
    assert len(held.characters) == 4 and held.paths
    assert max(box.width for _, box in held.characters) > 200
    [path], [*_, arrangement] = held.paths, arranged
    x, y = max(path, key=lambda point: point[1])
    assert y > arrangement.backdrop.ground_at(x)


def test_a_landscape_back_shows_a_puzzle_in_its_scene(shown):
    built_book({"scene": "meadow", "count": 2}, **BOOK, paper="letter landscape")
    title_page, two_puzzles, sample, cover = 1, 2, 1, 1
    assert len(shown) == title_page + two_puzzles + sample + cover


def test_the_first_hero_is_in_the_group_even_if_it_flies(shown):
    built_book({"scene": "halloween", "size": 4}, **BOOK | WORDY)
    held, _ = shown[-1]
    assert "ghost" in [figure.icon for figure, _ in held.characters]

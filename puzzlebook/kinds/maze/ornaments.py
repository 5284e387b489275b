"""Mazes that decorate a book. None of them is one of its puzzles, so none gives a route away."""

from collections.abc import Sequence
from math import ceil, isqrt

from puzzlebook.canvas.marks import Marks, Path
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.interface import DrawnPuzzle, HeroAndGoal, Ornaments, PuzzleSettings, Slot
from puzzlebook.kinds.maze.choosing import choose_maze
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.look import Markers, MazeLook
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer
from puzzlebook.kinds.maze.drawing.wall_runs import wall_lines
from puzzlebook.kinds.maze.drawing.wall_styles import WALL_STYLES
from puzzlebook.kinds.maze.engine.algorithms import WINDING
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.sizes import BEGINNER, EXPERT, MEDIUM
from puzzlebook.kinds.maze.solved import SolvedMaze

EMBLEM = MazeParams(Size(6, 6), grid="circle", start="left", finish="right", level=EXPERT)
SEAL = MazeParams(Size(11, 11), "backtracker", grid="circle", finish="center")
EXAMPLE = MazeParams(Size(7, 5), level=MEDIUM)
NARROWEST = 5  # points; with corridors no wider, an ornament is left out

SEAL_IN_LINES = 170  # its size, over the width of its lines
FEWEST_ROWS, MOST_ROWS, FEWEST_COLUMNS, MOST_COLUMNS = 3, 7, 4, 14  # of a scene's cover
ROW_HEIGHT = 0.36  # as a share of the hero's size
TRIAL_SIZE = Size(14, 8)  # so wide that neither hero nor goal can stand beside it

FEWEST_RINGS, MOST_RINGS = 6, 10  # of the cover's maze
CELLS_PER_SQUARED_RING = 6  # so that it has about half the cells of the book's middle puzzle


class MazeOrnaments(Ornaments):
    def emblem(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        return _vignette(EMBLEM, seed, characters, slot)

    def showpiece(
        self, seed: str, puzzles: Sequence[PuzzleSettings], slot: Slot, color: Color
    ) -> Marks:
        cells = sorted(puzzle.cells for puzzle in puzzles) or [0]
        rings = isqrt(cells[len(cells) // 2] // CELLS_PER_SQUARED_RING)
        rings = min(MOST_RINGS, max(FEWEST_RINGS, rings))
        params = MazeParams(
            Size(rings, rings), grid="circle", start="top-left", finish="center", level=EXPERT
        )
        characters = [puzzle.characters for puzzle in puzzles]
        goal = next((pair.goal for pair in characters if pair.goal), "⭐")
        has_hero = any(pair.hero for pair in characters)  # the cover puts it beside the entrance
        look = MazeLook(Markers("gaps" if has_hero else "dots", finish=goal), wall_color=color)
        return MazeRenderer(params, look, _carved(params, seed)).draw(slot).marks

    def adventure(self, seed: str, slot: Slot) -> DrawnPuzzle:
        """A first maze shows what height the hero and the goal leave."""
        assert slot.staging and slot.staging.size
        height = _drawn_cover_maze(TRIAL_SIZE, seed, slot).box.height
        rows = min(MOST_ROWS, max(FEWEST_ROWS, round(height / (ROW_HEIGHT * slot.staging.size))))
        columns = min(MOST_COLUMNS, max(FEWEST_COLUMNS, ceil(rows * slot.box.width / height)))
        return _drawn_cover_maze(Size(columns, rows), seed, slot)

    def seal(self, seed: str, slot: Slot, color: Color) -> Marks:
        look = MazeLook(
            Markers("none"),
            wall_width=max(slot.style.thinnest_line, slot.box.nominal_size / SEAL_IN_LINES),
            wall_color=color,
        )
        return MazeRenderer(SEAL, look, _carved(SEAL, seed)).draw(slot).marks

    def pattern(self, seed: str, size: Size) -> Path:
        return wall_lines(_carved(MazeParams(size), seed).maze, None)


def solved_example(seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
    return _vignette(EXAMPLE, seed, characters, slot)


def _vignette(params: MazeParams, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
    """A small maze between the characters, or nothing if long text has left too little room."""
    look = MazeLook(Markers("arrows", *characters))
    if slot.box.height <= 0 or MazeLayout(params, look, slot).unit_for(params.extent) <= NARROWEST:
        return ()
    return MazeRenderer(params, look, _carved(params, seed)).draw(slot).marks


def _drawn_cover_maze(size: Size, seed: str, slot: Slot) -> DrawnPuzzle:
    params = MazeParams(size, WINDING, start="top-right", finish="bottom-left", level=BEGINNER)
    look = MazeLook(Markers("arrows"), WALL_STYLES["lines"].suited_to(params))
    return MazeRenderer(params, look, _carved(params, seed)).draw(slot)


def _carved(params: MazeParams, seed: str) -> SolvedMaze:
    return choose_maze(params, str(derive_seed("specimen", seed)))

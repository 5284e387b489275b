"""Reading a printed maze's pixels with the proof that suits its drawing."""

from collections.abc import Iterator

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.wall_styles import Trail
from puzzlebook.kinds.maze.proof.curves import CurveProof
from puzzlebook.kinds.maze.proof.maze_proof import MazeProof
from puzzlebook.kinds.maze.proof.probe import PixelProbe
from puzzlebook.kinds.maze.proof.trails import TrailProof
from puzzlebook.kinds.maze.solved import SolvedMaze


def proof_faults(
    drawn: SolvedMaze, layout: MazeLayout, page: PrintedPage, box: Box
) -> Iterator[str]:
    """How the maze that is printed in the box differs from the intended one."""
    grid = drawn.maze.grid
    unit = box.width / grid.box.width
    thinnest = min(layout.wall_width(unit), layout.slot.style.solution.width or unit)
    probe = PixelProbe.of(page, box, grid.box, thinnest)
    return _proof_for(layout)(drawn, layout, page, probe).faults()


def _proof_for(layout: MazeLayout) -> type[MazeProof]:
    if isinstance(layout.look.wall_style, Trail):
        return TrailProof
    return MazeProof if layout.params.tiling.is_regular else CurveProof

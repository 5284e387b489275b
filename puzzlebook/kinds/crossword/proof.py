"""Looking for each square, number, letter and clue of a crossword on its printed page."""

from collections.abc import Iterator
from itertools import product

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.crossword.drawing import CrosswordLayout
from puzzlebook.kinds.shared.cell_grids import Cell, cell_name
from puzzlebook.kinds.shared.proof_sheets import FINE_SCALE, ProofSheet, lacks_ink

LINE_SPOT = 0.12  # the share of a cell in which a line is looked for


def crossword_faults(layout: CrosswordLayout, page: PrintedPage, box: Box) -> Iterator[str]:
    sheet = ProofSheet.of(page, layout.listed.grid.box, box)
    if cell := next(_wrong_squares(layout, sheet), None):
        yield f"the square in {cell_name(cell)} is wrong or broken"
    contents = [part._replace(name=cell_name(cell)) for cell, part in layout.squares]
    if name := next(sheet.changed(contents), None):
        yield f"the number or letter in {name} is wrong"
    if name := next(sheet.changed([*layout.listed.parts, *layout.bank]), None):
        yield f"the place of {quoted(name)} shows something else"


def _wrong_squares(layout: CrosswordLayout, sheet: ProofSheet) -> Iterator[Cell]:
    """Each cell with a side that has a line where no square is, or none where one is."""
    grid = layout.listed.grid
    meant = set(grid.line_spots(layout.grid.letters, LINE_SPOT))
    cells = list(product(range(grid.size.rows), range(grid.size.columns)))
    spots = grid.line_spots(cells, LINE_SPOT)
    shades = zip(spots, sheet.darkest(spots, FINE_SCALE), strict=True)
    wrong = {spot for spot, shade in shades if lacks_ink(shade) == (spot in meant)}
    return (cell for cell in cells if wrong.intersection(grid.line_spots([cell], LINE_SPOT)))

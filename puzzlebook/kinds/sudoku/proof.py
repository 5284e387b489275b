"""Reading a printed sudoku, and solving what is read."""

from collections.abc import Iterator

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.shared.cell_grids import cell_name
from puzzlebook.kinds.shared.proof_sheets import ILLEGIBLE, ProofSheet, lacks_ink
from puzzlebook.kinds.sudoku.drawing import SudokuLayout
from puzzlebook.kinds.sudoku.engine.board import Digits, board_of
from puzzlebook.kinds.sudoku.engine.search import clash, solutions

CELL_MARGIN = 0.1  # the share of a cell, on each side, that its lines may cover


def sudoku_faults(
    layout: SudokuLayout, givens: Digits, solved: Digits, page: PrintedPage, box: Box
) -> Iterator[str]:
    sheet, board = ProofSheet.of(page, layout.grid.box, box), board_of(len(layout.signs))
    meant = solved if layout.slot.is_solved else givens
    cells = [divmod(index, board.side) for index in range(board.cells)]
    read = _read(layout, meant, sheet)
    if ILLEGIBLE in read:
        yield f"{cell_name(cells[read.index(ILLEGIBLE)])} cannot be read"
        return
    seen = tuple(int(text or 0) for text in read)
    found = [] if clash(board, seen) is not None else solutions(board, seen, most=2)
    if len(found) != 1:
        yield "what is printed has " + ("more than one solution" if found else "no solution")
    if seen != meant:
        cell = next(cell for cell, digit in enumerate(seen) if digit != meant[cell])
        yield f"{cell_name(cells[cell])} is {'wrong' if seen[cell] else 'empty'}"
    if any(map(lacks_ink, sheet.darkest(layout.grid.line_spots(cells, CELL_MARGIN)))):
        yield "a line of the grid is missing"
    if any(sheet.changed(layout.legend)):
        yield "the symbols under the grid are wrong"


def _read(layout: SudokuLayout, meant: Digits, sheet: ProofSheet) -> list[str]:
    """Each cell's digit, whatever its symbol."""
    side = layout.grid.side
    margin = CELL_MARGIN * side
    own = Box(0, 0, side, side).moved(-margin, -margin)
    specimens = [
        (str(digit), layout.sign(sign, own, is_given))
        for digit, sign in enumerate(layout.signs, 1)
        for is_given in (True, False)
    ]
    cells = [(layout.cell_box(i).inset(margin), str(digit or "")) for i, digit in enumerate(meant)]
    return sheet.read(cells, specimens)

"""Reading a printed word search, and finding each word in what is read."""

from collections.abc import Iterator, Mapping, Sequence

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.shared.cell_grids import Cell, cell_name
from puzzlebook.kinds.shared.proof_sheets import FINE_SCALE, ILLEGIBLE, ProofSheet, lacks_ink
from puzzlebook.kinds.shared.word_lists.words import Word
from puzzlebook.kinds.word_search.drawing import Rows, SearchLayout, letter_marks
from puzzlebook.kinds.word_search.engine.filling import Grid, places_in

LETTER_INK = 90  # a darker shade is a letter's; a loop is paler
# As shares of a cell.
CELL_MARGIN = 0.12  # on each side, which a shape's outline may cover
LOOP_SPOT = 0.12


def search_faults(
    layout: SearchLayout,
    rows: Rows,
    runs: Mapping[Word, Sequence[Cell]],
    page: PrintedPage,
    box: Box,
) -> Iterator[str]:
    sheet, board = ProofSheet.of(page, layout.listed.grid.box, box), layout.params.board
    letters = (letter for row in rows for letter in row if letter)
    meant = dict(zip(board.indexes, letters, strict=True))
    seen = _read(layout, meant, sheet)
    if wrong := [index for index in meant if seen[index] != meant[index]]:
        fault = "cannot be read" if seen[wrong[0]] == ILLEGIBLE else "is wrong"
        yield f"the letter in {cell_name(board.cell(wrong[0]))} {fault}"
    places = places_in(seen)
    counts = ((word, len(board.occurrences(word.letters, places))) for word in runs)
    if lost := next(((word, count) for word, count in counts if count != 1), None):
        yield f"{quoted(lost[0].text)} is there {lost[1]} times"
    texts = [*layout.listed.parts, *([layout.message] if layout.params.message else [])]
    if changed := next(sheet.changed(texts), None):
        yield f"the place of {quoted(changed)} shows something else"
    if layout.slot.is_solved and (word := next(_without_loops(layout, runs, sheet), None)):
        yield f"{quoted(word.text)} has no loop"


def _read(layout: SearchLayout, meant: Grid, sheet: ProofSheet) -> Grid:
    grid, board, typeface = layout.listed.grid, layout.params.board, layout.slot.style.typeface
    margin = CELL_MARGIN * grid.side
    centre = grid.side / 2 - margin, grid.side / 2 - margin
    specimens = [
        (letter, letter_marks(layout.look.cased(letter), centre, grid.side, typeface))
        for letter in sorted(set(meant.values()))
    ]
    cells = [(grid.box_of(board.cell(i)).inset(margin), letter) for i, letter in meant.items()]
    return dict(zip(meant, sheet.read(cells, specimens, LETTER_INK), strict=True))


def _without_loops(
    layout: SearchLayout, runs: Mapping[Word, Sequence[Cell]], sheet: ProofSheet
) -> Iterator[Word]:
    side = LOOP_SPOT * layout.listed.grid.side
    ends = [(word, end) for word, cells in runs.items() for end in layout.loop_ends(cells)]
    shades = sheet.darkest([Box.at(end, side, side) for _, end in ends], FINE_SCALE)
    return (word for (word, _), shade in zip(ends, shades, strict=True) if lacks_ink(shade))

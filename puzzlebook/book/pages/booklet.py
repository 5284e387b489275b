"""Pages set two to a sheet, to be folded and stapled."""

from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.core.paper import TrimSize

# The largest office sheet, in inches: as long as A4 and as wide as letter.
SHEET_LONG_SIDE, SHEET_SHORT_SIDE = 11.7, 8.5
SIDES, PAGES_PER_SHEET = 2, 4  # the second once it is folded


def folded(paper: TrimSize) -> TrimSize:
    """The page of a booklet: half the paper, unless two whole pages fit an office sheet."""
    if 2 * paper.width < SHEET_LONG_SIDE and paper.height <= SHEET_SHORT_SIDE:
        return paper
    short, long = sorted(paper)
    return TrimSize(long / 2, short)


def imposed(pages: list[Drawing]) -> list[Drawing]:
    """Front and back of each sheet in turn, outermost first, for flipping on the short edge."""
    width, height = pages[0].width, pages[0].height
    marks = [page.marks for page in pages]
    while len(marks) % PAGES_PER_SHEET:
        marks.append(())  # a blank page
    sides = []
    for early in range(len(marks) // 2):
        late = len(marks) - 1 - early
        is_front = early % 2 == 0
        left, right = (late, early) if is_front else (early, late)
        sides.append(Drawing(2 * width, height, (*marks[left], Group(marks[right], (width, 0)))))
    return sides

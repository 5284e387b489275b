"""Pages set two to a sheet, to be folded and stapled."""

from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.core.paper import TrimSize


def folded(paper: TrimSize) -> TrimSize:
    """The page of a booklet: half the paper, unless two whole pages fit an office sheet."""
    short, long = sorted(paper)
    return paper if 2 * paper.width < 11.7 and paper.height <= 8.5 else TrimSize(long / 2, short)


def imposed(pages: list[Drawing]) -> list[Drawing]:
    """Front and back of each sheet in turn, outermost first, for flipping on the short edge."""
    width, height = pages[0].width, pages[0].height
    marks = [page.marks for page in pages] + [()] * (-len(pages) % 4)
    sides = []
    for low in range(len(marks) // 2):
        high = len(marks) - 1 - low
        left, right = (low, high) if low % 2 else (high, low)
        sides.append(Drawing(2 * width, height, (*marks[left], Group(marks[right], (width, 0)))))
    return sides

"""A label with a line to write on, as for a name or a date."""

from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.geometry import Box

LABEL_TYPE = FontSize(13)
NAME_TYPE = FontSize(17, bold=True)

LINE_RISE, LABEL_GAP = 0.3, 0.5  # ems of the label: under the line, and before it
LINE_WIDTH, LINE_END_INSET, NAME_INDENT = 0.8, 1, 4  # points


def name_line(label: str, box: Box, layout: PageLayout, name: str = "") -> Marks:
    """The label and its line along the bottom of the box, with the name on it if one is given."""
    left_half = box._replace(right=box.left + box.width / 2)
    block = layout.fit(label, layout.type(LABEL_TYPE), left_half)
    y = box.bottom + LINE_RISE * block.style.size
    start = box.left + block.width + LABEL_GAP * block.style.size
    on_line = Box(start + NAME_INDENT, y, box.right, box.top)
    written = layout.fit(name, layout.type(NAME_TYPE), on_line, layout.book.place("pupils"))
    return (
        *block.draw(box.below(box.bottom + block.height)),
        Stroke(figures.line((start, y), (box.right - LINE_END_INSET, y)), LINE_WIDTH),
        *written.draw(on_line.below(y + written.height)),
    )

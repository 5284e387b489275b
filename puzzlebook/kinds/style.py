"""What all the drawings of one book have in common."""

from dataclasses import dataclass

from puzzlebook.book.keys import Answers
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.text.typeface import Typeface

ROUTE_GREY = Color.grey(0.5)  # darker than a photocopier drops, lighter than the walls
DASH_GREY = Color.grey(0.3)


@dataclass(frozen=True)
class BookStyle:
    typeface: Typeface
    words: dict[str, str]
    smallest_type: float
    thinnest_line: float
    route: Answers
    saves_ink: bool

    @property
    def route_color(self) -> Color:
        return self.route.color or (DASH_GREY if self.route.style == "dashed" else ROUTE_GREY)

    def type(self, size: float, bold: bool = False, color: Color = BLACK) -> TextStyle:
        return TextStyle(self.typeface, max(size, self.smallest_type), bold, color)

"""What all the drawings of one book have in common."""

from dataclasses import dataclass

from puzzlebook.assets.typeface import Typeface
from puzzlebook.colors import BLACK, Color
from puzzlebook.drawing.lettering import Type
from puzzlebook.spec.book import Answers


@dataclass(frozen=True)
class Style:
    typeface: Typeface
    words: dict[str, str]
    smallest_type: float
    thinnest_line: float
    route: Answers

    def type(self, size: float, bold: bool = False, color: Color = BLACK) -> Type:
        return Type(self.typeface, max(size, self.smallest_type), bold, color)

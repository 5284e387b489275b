"""A user's picture that is made of paths."""

from dataclasses import dataclass, field

from PIL import Image

from puzzlebook.canvas.marks import Symbol
from puzzlebook.canvas.pictures import Picture

SPAN = 1000  # the units along a picture's longer side


@dataclass(frozen=True)
class VectorPicture(Picture):
    """Its marks lie between the origin and its width and height."""

    symbol: Symbol = field(compare=False, repr=False)
    omissions: tuple[str, ...] = ()  # what its file holds that is not drawn as it is there

    def rgba(self) -> Image.Image:
        from puzzlebook.canvas.sketching import sketch

        return sketch(self.symbol.marks, (self.width, self.height))

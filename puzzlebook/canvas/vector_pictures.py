"""A user's picture that is made of paths."""

import io
from dataclasses import dataclass, field

from PIL import Image

from puzzlebook.canvas.marks import Clip, Drawing, Marks, Symbol
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.geometry import INCH

SPAN = 1000  # the units along a picture's longer side


@dataclass(frozen=True)
class VectorPicture(Picture):
    """Its marks lie between the origin and its width and height."""

    symbol: Symbol = field(compare=False, repr=False)
    omissions: tuple[str, ...] = ()  # what its file holds that is not drawn as it is there

    @property
    def unframed(self) -> Marks:
        """Its marks, without the clip to its box."""
        [frame] = self.symbol.marks
        assert isinstance(frame, Clip)
        return frame.marks

    def rgba(self) -> Image.Image:
        """The picture on white."""
        from puzzlebook.canvas.pdf import PdfOptions, to_pdf  # which import this module
        from puzzlebook.canvas.png import to_png

        pdf = to_pdf([Drawing(self.width, self.height, (self.symbol,))], PdfOptions())
        return Image.open(io.BytesIO(to_png(pdf, 1, INCH))).convert("RGBA")

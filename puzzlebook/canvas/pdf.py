"""Drawings as a PDF. This is the only module that uses reportlab's canvas."""

import hashlib
import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from puzzlebook.canvas.image_embedding import prepared
from puzzlebook.canvas.jpeg import compressed_like, is_jpeg
from puzzlebook.canvas.marks import (
    PATH_UNITS,
    Drawing,
    Fill,
    Group,
    Image,
    Marks,
    Path,
    Stroke,
    Text,
    TextLine,
    walk,
)
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.text import fonts

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger

# These turn a path's verbs into a format string, so that one % writes all its numbers at C speed.
OPERATORS = {"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d " * 6 + "c\n", "Z": "h\n"}
STROKE, FILL = "S", "f"
ROUND_ENDS_AND_JOINS = "1 J 1 j"
BLUNT_ENDS = "0 J"

# A form is PDF's name for a drawing that is stored once and can be used many times.
WORTH_A_FORM = 32  # segments; a shorter path takes fewer bytes than a form's dictionary
FORM_COMPRESSION = 3  # zlib's level, from 1 (fastest) to 9 (smallest)
FAR = 10**7  # the reach of a form's clipping box, which must not clip
PATH_FORM = {
    "Type": "/XObject",
    "Subtype": "/Form",
    "BBox": f"[-{FAR} -{FAR} {FAR} {FAR}]",
    "Resources": "<< >>",
    "Filter": "/FlateDecode",
}


@dataclass(frozen=True)
class PdfOptions:
    space: ColorSpace = "rgb"
    metadata: tuple[tuple[str, str], ...] = ()
    bookmarks: bool = False


class _PdfMetadata(pdfdoc.PDFInfo):
    """A PDF's metadata, with only the given entries.

    reportlab's own class always writes a title, author and subject, and KDP wants none.
    """

    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries
        self.title = repr(entries)  # feeds the file's ID

    def format(self, document: Any) -> Any:
        strings = {name: pdfdoc.PDFString(text) for name, text in self.entries.items()}
        return pdfdoc.PDFDictionary(strings).format(document)


def to_pdf(pages: Sequence[Drawing], options: PdfOptions) -> bytes:
    """The pages as a PDF file. The same drawings always give the same bytes."""
    output = io.BytesIO()
    canvas = _new_canvas(output, options)
    painter = _Painter(canvas, options.space)
    painter.store_pictures(tuple(mark for page in pages for mark in page.marks))
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        if bleed := page.bleed:
            canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        if options.bookmarks:
            _add_bookmarks(canvas, page, number)
        canvas.addLiteral(ROUND_ENDS_AND_JOINS)
        painter.paint(page.marks)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _new_canvas(output: io.BytesIO, options: PdfOptions) -> Canvas:
    # Without a first font of ours, every page names Helvetica, which is not embedded.
    first_font: Any = _register_font(fonts.bundled(fonts.REGULAR))
    canvas = Canvas(output, invariant=True, pageCompression=True, initialFontName=first_font)
    document = _document(canvas)
    document.signature = hashlib.md5(usedforsecurity=False)  # drops the clock from the file's ID
    metadata = {name: text for name, text in options.metadata if text}
    document.info = _PdfMetadata({"Producer": "puzzlebook", **metadata})
    return canvas


def _add_bookmarks(canvas: Canvas, page: Drawing, number: int) -> None:
    for index, (depth, title) in enumerate(page.bookmarks):
        key = f"{number}.{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, depth)


class _Painter:
    """Writes marks to a canvas as PDF operators.

    Between `q` and `Q`, changes to the graphics state are local; `cm` transforms coordinates.
    """

    def __init__(self, canvas: Canvas, space: ColorSpace) -> None:
        self.canvas = canvas
        self.space = space
        self.forms: dict[object, str] = {}  # the name of each stored path and picture

    def store_pictures(self, marks: Marks) -> None:
        """Store each picture once, at the resolution of its largest use. Do so before painting."""
        widest: dict[tuple[Picture, float], float] = {}
        for mark, scale in walk(marks):
            if isinstance(mark, Image):
                crop = _crop(mark)
                widest[crop] = max(widest.get(crop, 0), mark.box.width * scale)
        for (picture, aspect), width in widest.items():
            self.canvas.beginForm(self._name_form((picture, aspect)), 0, 0, 1, 1)
            image = _embeddable(picture, width, width * aspect, self.space)
            self.canvas.drawImage(image, 0, 0, 1, 1)
            self.canvas.endForm()

    def paint(self, marks: Marks) -> None:
        write = self.canvas.addLiteral
        for mark in marks:
            match mark:
                case Group(inner, (x, y), scale, turn):
                    a, b = scale * cos(radians(turn)), scale * sin(radians(turn))
                    write(f"q {_numbers(a, b, -b, a, x, y)} cm")
                    self.paint(inner)
                    write("Q")
                case TextLine(inner):
                    self.paint(inner)
                case Stroke(path, width, color, dash, is_blunt):
                    ends = f" {BLUNT_ENDS}" if is_blunt else ""
                    self._path(path, STROKE, self._line_style(width, color, dash) + ends)
                case Fill(path, color):
                    self._path(path, FILL, self._fill_color(color))
                case Text(text, (x, y), face, size, color):
                    write(self._fill_color(color))
                    line = self.canvas.beginText(x, y)
                    line.setFont(_register_font(face), size)
                    line.textOut(text)
                    self.canvas.drawText(line)
                case Image(_, box):
                    write(f"q {_numbers(box.width, 0, 0, box.height, box.left, box.bottom)} cm")
                    self.canvas.doForm(self.forms[_crop(mark)])
                    write("Q")

    def _path(self, path: Path, operator: str, state: str) -> None:
        """Stroke or fill a path, with the page scaled down to the path's hundredths."""
        self.canvas.addLiteral(f"q {1 / PATH_UNITS} 0 0 {1 / PATH_UNITS} 0 0 cm {state}")
        if len(path.verbs) >= WORTH_A_FORM:
            self.canvas.doForm(self._form_of(path, operator))
        elif path.verbs:
            self.canvas.addLiteral(_operators(path, operator))
        self.canvas.addLiteral("Q")

    def _form_of(self, path: Path, operator: str) -> str:
        """The name of the form that holds the path.

        It is stored once however often it is used, as a puzzle's walls are again in its answer.
        The stream is made here because the canvas's own encoding and packing take twice as long.
        """
        if (path, operator) not in self.forms:
            packed = zlib.compress(_operators(path, operator).encode(), level=FORM_COMPRESSION)
            stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(PATH_FORM), packed)
            _document(self.canvas).addForm(self._name_form((path, operator)), stream)
        return self.forms[path, operator]

    def _name_form(self, key: object) -> str:
        """Give a new form the next number as its name, and return that."""
        self.forms[key] = str(len(self.forms))
        return self.forms[key]

    def _line_style(self, width: float, color: Color, dash: tuple[float, ...]) -> str:
        """The operators that set a stroke's colour, width and dashes."""
        stroke_color = self._fill_color(color).upper()  # the same operators, in capitals
        dashes = _numbers(*(length * PATH_UNITS for length in dash))
        return f"{stroke_color} {_numbers(width * PATH_UNITS)} w [{dashes}] 0 d"

    def _fill_color(self, color: Color) -> str:
        """The operator that sets the colour of fills and text."""
        if color.is_grey or self.space == "grey":
            return f"{_numbers(color.lightness)} g"
        if self.space == "cmyk":
            return f"{_numbers(*color.cmyk())} k"
        return f"{_numbers(*color)} rg"


def _document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


def _embeddable(picture: Picture, width: float, height: float, space: ColorSpace) -> ImageReader:
    """The picture as the PDF stores it: a JPEG as a JPEG, and any other without loss."""
    image = prepared(picture, width, height, space)
    if is_jpeg(picture.data):
        return ImageReader(io.BytesIO(compressed_like(image, picture.data)))
    return ImageReader(image)


def _crop(image: Image) -> tuple[Picture, float]:
    """The picture and the aspect ratio it is cropped to. Images alike in both share a form."""
    return image.picture, round(image.box.height / image.box.width, 5)


def _operators(path: Path, operator: str) -> str:
    template = path.verbs
    for verb, operands in OPERATORS.items():
        template = template.replace(verb, operands)
    return template % path.hundredths + operator


def _numbers(*values: float) -> str:
    """The values as operands: to four decimals, without trailing zeros."""
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


def _register_font(face: fonts.FontFace) -> str:
    """Make the face known to reportlab, and return its name there."""
    pdfmetrics.registerFont(face.font)
    return str(face.font.fontName)

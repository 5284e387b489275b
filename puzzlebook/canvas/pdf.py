"""Drawings as a PDF. This is the only module that uses reportlab's canvas."""

import hashlib
import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from puzzlebook.canvas.image_embedding import embeddable
from puzzlebook.canvas.marks import (
    PATH_UNITS,
    Clip,
    Drawing,
    Fill,
    Group,
    Image,
    Marks,
    Path,
    Stroke,
    Symbol,
    Text,
    TextLine,
    walk,
)
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color, ColorSpace, printable_grey
from puzzlebook.text import fonts
from puzzlebook.text.scripts import has_right_to_left

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger

# These turn a path's verbs into a format string, so that one % writes all its numbers at C speed.
OPERATORS = {"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d " * 6 + "c\n", "Z": "h\n"}
STROKE, FILL, CLIP = "S", "f", "W"
EVEN_ODD = "*"  # after a fill or a clip
TO_PATH_UNITS = f"{1 / PATH_UNITS} 0 0 {1 / PATH_UNITS} 0 0 cm"
FROM_PATH_UNITS = f"{PATH_UNITS} 0 0 {PATH_UNITS} 0 0 cm"
ROUND_ENDS_AND_JOINS = "1 J 1 j"
BLUNT_ENDS, MITRED_JOINS = " 0 J", " 0 j 4 M"

# A form is PDF's name for a drawing that is stored once and can be used many times.
WORTH_A_FORM = 32  # segments; a shorter path takes fewer bytes than a form's dictionary
FORM_COMPRESSION = 3  # zlib's level, from 1 (fastest) to 9 (smallest)
FAR = 10**7  # the reach of a form's clipping box, which must not clip
SYMBOL_BOX = (-(10**4), -(10**4), 10**4, 10**4)  # the same, in a symbol's larger units
PATH_FORM = {
    "Type": "/XObject",
    "Subtype": "/Form",
    "BBox": f"[-{FAR} -{FAR} {FAR} {FAR}]",
    "Resources": "<< >>",
    "Filter": "/FlateDecode",
}

_Crop = tuple[Picture, float, Color]  # with its aspect and ground; images alike in all share a form


@dataclass(frozen=True)
class PdfOptions:
    space: ColorSpace = "rgb"
    metadata: tuple[tuple[str, str], ...] = ()
    is_interactive: bool = False  # with bookmarks and links
    has_pale_greys: bool = True  # or else each becomes white, or dark enough for a press
    is_pdf_x: bool = False  # whether it declares itself PDF/X-1a; it must be grey or CMYK


class _PdfMetadata(pdfdoc.PDFInfo):
    """A PDF's metadata, with only the given entries.

    reportlab's own class always writes a title, author and subject, and KDP wants none.
    """

    def __init__(self, texts: dict[str, str]) -> None:
        self.entries: dict[str, Any] = {
            name: pdfdoc.PDFString(text) for name, text in texts.items()
        }
        self.title = repr(texts)  # feeds the file's ID

    def format(self, document: Any) -> Any:
        return pdfdoc.PDFDictionary(self.entries).format(document)


def to_pdf(pages: Sequence[Drawing], options: PdfOptions) -> bytes:
    """The pages as a PDF file. The same drawings always give the same bytes."""
    output = io.BytesIO()
    canvas = _new_canvas(output, options)
    painter = _Painter(canvas, options)
    painter.store_pictures(tuple(mark for page in pages for mark in page.marks))
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        whole = 0, 0, page.width, page.height
        if page.trim or options.is_pdf_x:
            canvas.setTrimBox(tuple(page.trim or whole))
        if options.is_pdf_x:
            canvas.setBleedBox(whole)
        if options.is_interactive:
            _add_bookmarks(canvas, page, number)
            for box, address in page.links:
                canvas.linkURL(address, (box.left, box.bottom, box.right, box.top))
        canvas.addLiteral(ROUND_ENDS_AND_JOINS)
        painter.paint(page.marks)
        canvas.showPage()
    _document(canvas).updateSignature(repr([(page.width, page.height) for page in pages]))  # its ID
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
    if options.is_pdf_x:
        from puzzlebook.canvas.pdf_x import declare_pdf_x  # slow to import

        declare_pdf_x(document)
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

    def __init__(self, canvas: Canvas, options: PdfOptions) -> None:
        self.canvas = canvas
        self.space, self.has_pale_greys = options.space, options.has_pale_greys
        self.has_actual_text = not options.is_pdf_x  # whose version of PDF is too old for that
        self.forms: dict[object, str] = {}  # the name of each stored path, symbol and picture
        self.is_in_symbol = False

    def store_pictures(self, marks: Marks) -> None:
        """Store each picture once, at the resolution of its largest use. Do so before painting."""
        widest: dict[_Crop, float] = {}
        for mark, scale in walk(marks):
            if isinstance(mark, Image):
                crop = _crop(mark)
                widest[crop] = max(widest.get(crop, 0), mark.box.width * scale)
        for crop, width in widest.items():
            self.canvas.beginForm(self._name_form(crop), 0, 0, 1, 1)
            self.canvas.drawImage(_image_reader(crop, width, self.space), 0, 0, 1, 1)
            self.canvas.endForm()

    def paint(self, marks: Marks) -> None:
        for mark in marks:
            match mark:
                case Group():
                    self._group(mark)
                case TextLine():
                    self._line(mark)
                case Stroke(path):
                    self._path(path, STROKE, self._line_style(mark))
                case Fill(path, color, is_even_odd):
                    self._path(path, FILL + EVEN_ODD * is_even_odd, self._fill_color(color))
                case Text():
                    self._text(mark)
                case Image():
                    self._image(mark)
                case Clip():
                    self._clip(mark)
                case Symbol():
                    self._symbol(mark)

    def _group(self, group: Group) -> None:
        across, up = group.axes
        self.canvas.addLiteral(f"q {_numbers(*across, *up, *group.at)} cm")
        self.paint(group.marks)
        self.canvas.addLiteral("Q")

    def _line(self, line: TextLine) -> None:
        """A viewer puts right-to-left glyphs back in order. Other shaping it must be told of."""
        is_told = self.has_actual_text and bool(line.typed) and not has_right_to_left(line.typed)
        if is_told:
            typed = f"\N{BYTE ORDER MARK}{line.typed}".encode("utf-16-be").hex()
            self.canvas.addLiteral(f"/Span <</ActualText <{typed}>>> BDC")
        self.paint(line.marks)
        if is_told:
            self.canvas.addLiteral("EMC")

    def _text(self, text: Text) -> None:
        self.canvas.addLiteral(self._fill_color(text.color))
        line = self.canvas.beginText(*text.at)
        line.setFont(_register_font(text.face), text.size)
        line.textOut(text.text)
        self.canvas.drawText(line)

    def _image(self, image: Image) -> None:
        box = image.box
        self.canvas.addLiteral(
            f"q {_numbers(box.width, 0, 0, box.height, box.left, box.bottom)} cm"
        )
        self.canvas.doForm(self.forms[_crop(image)])
        self.canvas.addLiteral("Q")

    def _clip(self, clip: Clip) -> None:
        outline = _operators(clip.path, CLIP + EVEN_ODD * clip.is_even_odd)
        self.canvas.addLiteral(f"q {TO_PATH_UNITS} {outline} n {FROM_PATH_UNITS}")
        self.paint(clip.marks)
        self.canvas.addLiteral("Q")

    def _symbol(self, symbol: Symbol) -> None:
        if symbol not in self.forms:
            self.canvas.beginForm(self._name_form(symbol), *SYMBOL_BOX)
            was_in_symbol, self.is_in_symbol = self.is_in_symbol, True
            self.paint(symbol.marks)
            self.is_in_symbol = was_in_symbol
            self.canvas.endForm()
        self.canvas.doForm(self.forms[symbol])

    def _path(self, path: Path, operator: str, state: str) -> None:
        """Stroke or fill a path, with the page scaled down to the path's hundredths."""
        self.canvas.addLiteral(f"q {TO_PATH_UNITS} {state}")
        if len(path.verbs) >= WORTH_A_FORM and not self.is_in_symbol:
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

    def _line_style(self, stroke: Stroke) -> str:
        """The operators that set a stroke's colour, width, dashes, ends and corners."""
        color = self._fill_color(stroke.color).upper()  # the same operators, in capitals
        dashes = _numbers(*(length * PATH_UNITS for length in stroke.dash))
        shape = BLUNT_ENDS * stroke.is_blunt + MITRED_JOINS * stroke.is_mitred
        width, offset = (_numbers(each * PATH_UNITS) for each in (stroke.width, stroke.dash_offset))
        return f"{color} {width} w [{dashes}] {offset} d{shape}"

    def _fill_color(self, color: Color) -> str:
        """The operator that sets the colour of fills and text."""
        if color.is_grey or self.space == "grey":
            lightness = color.lightness if self.has_pale_greys else printable_grey(color.lightness)
            return f"{_numbers(lightness)} g"
        if self.space == "cmyk":
            from puzzlebook.canvas.inks import inks_of  # slow to import

            return f"{_numbers(*inks_of(color))} k"
        return f"{_numbers(*color)} rg"


def _document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


def _image_reader(crop: _Crop, width: float, space: ColorSpace) -> ImageReader:
    picture, aspect, ground = crop
    image = embeddable(picture, width, width * aspect, space, ground)
    return ImageReader(io.BytesIO(image) if isinstance(image, bytes) else image)


def _crop(image: Image) -> _Crop:
    return image.picture, round(image.box.height / image.box.width, 5), image.ground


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

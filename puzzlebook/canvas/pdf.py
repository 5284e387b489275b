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

from puzzlebook.canvas.embedding import prepared
from puzzlebook.canvas.marks import (
    GRAIN,
    Drawing,
    Fill,
    Group,
    Image,
    Marks,
    Path,
    Stroke,
    Text,
    walk,
)
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.text import fonts

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger

OPERATORS = str.maketrans({"M": "%d %d m\n", "L": "%d %d l\n", "C": "%d " * 6 + "c\n", "Z": "h\n"})
WORTH_A_FORM = 32  # segments; a shorter path takes less room than a form's dictionary
FAR = 10**7  # a form's clipping box, which must not clip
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


class _Info(pdfdoc.PDFInfo):
    """reportlab always writes a title, author and subject, and KDP wants none."""

    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries
        self.title = repr(entries)  # feeds the file's ID

    def format(self, document: Any) -> Any:
        strings = {name: pdfdoc.PDFString(text) for name, text in self.entries.items()}
        return pdfdoc.PDFDictionary(strings).format(document)


def to_pdf(pages: Sequence[Drawing], options: PdfOptions) -> bytes:
    output = io.BytesIO()
    # Without a first font of ours, every page names Helvetica, which is not embedded.
    first_font: Any = _registered(fonts.bundled(fonts.REGULAR))
    canvas = Canvas(output, invariant=True, pageCompression=True, initialFontName=first_font)
    document = _document(canvas)
    document.signature = hashlib.md5(usedforsecurity=False)  # drops the clock from the file's ID
    document.info = _Info({"Producer": "puzzlebook", **{k: v for k, v in options.metadata if v}})
    painter = _Painter(canvas, options.space, tuple(m for page in pages for m in page.marks))
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        if bleed := page.bleed:
            canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        for index, (depth, title) in enumerate(page.bookmarks if options.bookmarks else ()):
            canvas.bookmarkPage(f"{number}.{index}")
            canvas.addOutlineEntry(title, f"{number}.{index}", depth)
        canvas.addLiteral("1 J 1 j")
        painter.paint(page.marks)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, space: ColorSpace, everything: Marks) -> None:
        self.canvas, self.space = canvas, space
        self.forms: dict[object, str] = {}
        self._store_pictures(everything)

    def paint(self, marks: Marks) -> None:
        write = self.canvas.addLiteral
        for mark in marks:
            match mark:
                case Group(inner, (x, y), scale, turn):
                    a, b = scale * cos(radians(turn)), scale * sin(radians(turn))
                    write(f"q {_numbers(a, b, -b, a, x, y)} cm")
                    self.paint(inner)
                    write("Q")
                case Stroke(path, width, color, dash):
                    dashes = f"[{_numbers(*(d * GRAIN for d in dash))}] 0 d"
                    pen = f"{self._color(color).upper()} {_numbers(width * GRAIN)} w {dashes}"
                    self._path(path, "S", pen)
                case Fill(path, color):
                    self._path(path, "f", self._color(color))
                case Text(text, (x, y), face, size, color):
                    write(self._color(color))
                    line = self.canvas.beginText(x, y)
                    line.setFont(_registered(face), size)
                    line.textOut(text)
                    self.canvas.drawText(line)
                case Image(_, box):
                    write(f"q {_numbers(box.width, 0, 0, box.height, box.left, box.bottom)} cm")
                    self.canvas.doForm(self.forms[_crop(mark)])
                    write("Q")

    def _path(self, path: Path, operator: str, state: str) -> None:
        self.canvas.addLiteral(f"q {1 / GRAIN} 0 0 {1 / GRAIN} 0 0 cm {state}")
        if len(path.verbs) >= WORTH_A_FORM:
            self.canvas.doForm(self._form_of(path, operator))
        elif path.verbs:
            self.canvas.addLiteral(_operators(path, operator))
        self.canvas.addLiteral("Q")

    def _form_of(self, path: Path, operator: str) -> str:
        """Stored once however often it is used, as a puzzle's walls are again in its answer.

        The stream is made here because the canvas's own encoding and packing take twice as long.
        """
        if (path, operator) not in self.forms:
            name = self.forms[path, operator] = str(len(self.forms))
            packed = zlib.compress(_operators(path, operator).encode(), level=3)
            stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(PATH_FORM), packed)
            _document(self.canvas).addForm(name, stream)
        return self.forms[path, operator]

    def _store_pictures(self, marks: Marks) -> None:
        """Each once, at the resolution of its largest use."""
        widest: dict[tuple[Picture, float], float] = {}
        for mark, scale in walk(marks):
            if isinstance(mark, Image):
                widest[_crop(mark)] = max(widest.get(_crop(mark), 0), mark.box.width * scale)
        for (picture, aspect), width in widest.items():
            name = self.forms[picture, aspect] = str(len(self.forms))
            self.canvas.beginForm(name, 0, 0, 1, 1)
            image = prepared(picture, width, width * aspect, self.space)
            self.canvas.drawImage(ImageReader(image), 0, 0, 1, 1)
            self.canvas.endForm()

    def _color(self, color: Color) -> str:
        """For fills; in capitals, the same is for strokes."""
        if color.is_grey or self.space == "grey":
            return f"{_numbers(color.lightness)} g"
        return f"{_numbers(*color.cmyk())} k" if self.space == "cmyk" else f"{_numbers(*color)} rg"


def _document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


def _crop(photo: Image) -> tuple[Picture, float]:
    return photo.picture, round(photo.box.height / photo.box.width, 5)


def _operators(path: Path, operator: str) -> str:
    return path.verbs.translate(OPERATORS) % path.hundredths + operator


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


def _registered(face: fonts.FontFace) -> str:
    pdfmetrics.registerFont(face.font)
    return str(face.font.fontName)

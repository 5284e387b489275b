"""The picture, word or dot that stands for a start or a finish."""

from dataclasses import dataclass, replace

from puzzlebook.art.icons import SMALLEST_IN_LINES
from puzzlebook.art.scene import Figure
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import BookStyle

WORD_SHARE = 0.27  # a word's type size, over a picture's size
WORD_HEIGHT = 1.2  # ems
CARD_PADDING = 0.35  # of a sign's height
SMALLEST_DOT, THINNEST_RING = 5, 0.8  # points
DOT_IN_RINGS = 8  # a target's width, over that of its ring's line
DOT_IN_CORES = 5  # the same over the radius of its bullseye


@dataclass(frozen=True)
class MarkerSymbol:
    """Marks drawn around (0, 0), with their size in points."""

    marks: Marks
    width: float
    height: float
    figure: Figure | None = None  # as it is posed, if the marks are one of a scene's


def picture_or_word(end: str, icon: Icon | None, style: BookStyle, size: float) -> MarkerSymbol:
    """The icon or, with none, the book's word for this end: "start" or "finish"."""
    if icon:
        box = Box.at((0, 0), size, size).fitted(*style.icons.plain_proportions(icon))
        return MarkerSymbol((style.icons.draw(icon, box),), box.width, box.height)
    word = " ".join(style.words[end].split())
    bold = style.type(WORD_SHARE * size, bold=True)
    return MarkerSymbol(bold.centred(word, (0, 0)), bold.width(word), WORD_HEIGHT * bold.size)


def character_sign(
    figure: Figure, style: BookStyle, size: float, ground: Color, way: float = 0
) -> MarkerSymbol:
    """The figure, facing to the right if `way` is above 0 and to the left if it is below."""
    box = Box.at((0, 0), size, size).fitted(*style.icons.proportions(figure.icon))
    posed = figure.facing(way)
    icons = replace(style.icons, has_bold_outline=size >= SMALLEST_IN_LINES)  # to stand out
    mark = icons.draw(figure.icon, box, ground, posed.is_mirrored)
    return MarkerSymbol((mark,), box.width, box.height, posed)


def on_card(sign: MarkerSymbol) -> MarkerSymbol:
    """The sign on white, so that it shows on any ground."""
    box = Box.at((0, 0), sign.width, sign.height).inset(
        -CARD_PADDING * sign.height, -CARD_PADDING / 2 * sign.height
    )
    card = Fill(figures.rectangle(box, min(box.width, box.height) / 2), WHITE)
    return MarkerSymbol((card, *sign.marks), box.width, box.height)


def dot_sign(end: str, size: float) -> MarkerSymbol:
    """A solid dot for the start or a target for the finish, which differ without colour."""
    size = max(size, SMALLEST_DOT)
    if end == "start":
        return MarkerSymbol((Fill(figures.circle((0, 0), size / 2)),), size, size)
    line_width = max(THINNEST_RING, size / DOT_IN_RINGS)
    ring = Stroke(figures.circle((0, 0), (size - line_width) / 2), line_width)
    core = Fill(figures.circle((0, 0), size / DOT_IN_CORES))
    return MarkerSymbol((core, ring), size, size)

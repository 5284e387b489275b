"""The keys of the cover."""

from typing import Annotated

from puzzlebook.core.colors import Color
from puzzlebook.kinds.interface import MOST_PUZZLES
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ConvertedField, ScalarReader, key, one_or_more
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import fold
from puzzlebook.spec.value_types import STRING, Line, PictureFile, Switch, Text
from puzzlebook.spec.values import AllowedWords

SCENE, PATTERN, CLASSIC = STYLES = ("scene", "pattern", "classic")
BACK_COVER_KEYS = ("blurb", "samples", "back_image", "isbn")
MOST_BADGES = MOST_SAMPLES = 3


def _sample(text: str) -> int | None:
    return None if fold(text) in ("none", "false") else values.whole(1, MOST_PUZZLES)(text)


def _at_most(most: int, noun: str, item: object) -> ConvertedField:
    """A list of items, without those that stand for none."""

    def checked(items: tuple[object, ...]) -> tuple[object, ...]:
        if len(items) > most:
            raise ValueError(f"a cover has room for {most} {noun}; remove some")
        return tuple(filter(None, items))

    return ConvertedField(Annotated[object, one_or_more(item)], checked)


_Sample = Annotated[int | None, ScalarReader.text(_sample)]


class Cover(SpecModel):
    everyday = ("style", "blurb", "badges", "image")

    style: Annotated[str | None, ScalarReader.choice(AllowedWords(STYLES))] = key(
        "scene, pattern, or classic for adults.", shown="scene if the book has one, else pattern"
    )
    color: Annotated[Color, ScalarReader.text(values.color, STRING)] = key(
        "The ground color, in the pattern and classic styles.",
        Color(0.05, 0.4, 0.75),
        "suits the style",
    )
    blurb: Text = key("Text for the back.", "")
    badges: Annotated[tuple[str, ...], _at_most(MOST_BADGES, "badges", Line)] = key(
        "Up to three short claims for the front: [Ages 4 to 8].", ()
    )
    volume: Line = key(
        "Its number in a series, for the front and the spine. Or any short text.", ""
    )
    samples: Annotated[tuple[int, ...] | None, _at_most(MOST_SAMPLES, "samples", _Sample)] = key(
        "The numbers of up to three puzzles for the back, or none.", shown="spread over the book"
    )
    image: PictureFile = key("Your art for the front, cropped to fill it to the bleed.")
    back_image: PictureFile = key("Your art for the back, cropped likewise.")
    panel: Annotated[bool | None, ScalarReader.text(values.switch, {"type": "boolean"})] = key(
        "false letters the title straight on the art.", shown="only in the pattern style"
    )
    text: Switch = key("false leaves the title and blurb off art that has its own.", True, "true")
    inside: Switch = key(
        "The front as the PDF's first page, for a download. No other file is written.",
        False,
        "false",
    )
    isbn: Annotated[str | None, ScalarReader.text(values.isbn)] = key(
        "13 digits, printed as a barcode."
    )
    spine: Annotated[float | None, value_types.measuring("0.01in", "4in")] = key(
        "The spine's width. IngramSpark's must come from its calculator.", shown="from the pages"
    )

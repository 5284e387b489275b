"""The keys of the entries that are not puzzles."""

from typing import Annotated

from puzzlebook.spec import value_types
from puzzlebook.spec.fields import key
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.value_types import Icon, Line, PictureFile, Text

MOST_BLANKS = 100


class Chapter(SpecModel):
    required = ("chapter",)

    chapter: Line = key("The name of a chapter, which opens on a right-hand page.", "")
    text: Text = key("A few words under the name.", "")


class TextPage(SpecModel):
    required = ("text",)

    text: Text = key("Paragraphs, which flow on to more pages when long.", "")
    title: Line = key("A heading above the text.", "")
    image: Icon = key("A picture file or an emoji, which makes it a story page in large type.")


class ImagePage(SpecModel):
    required = ("image",)

    image: PictureFile = key("A PNG, JPEG, WebP or SVG file, as large as the page allows.")


class Blank(SpecModel):
    blank: Annotated[int, value_types.counting(1, MOST_BLANKS)] = key("So many empty pages.", 1)


Insert = Chapter | TextPage | ImagePage | Blank

# Each by the key that marks it. The first wins, since a chapter may have text too.
INSERTS: dict[str, type[SpecModel]] = {
    "chapter": Chapter,
    "text": TextPage,
    "image": ImagePage,
    "blank": Blank,
}

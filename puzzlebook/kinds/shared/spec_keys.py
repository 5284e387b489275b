"""The keys that several kinds read alike: a shape, and the size of a grid."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.shared import silhouettes
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.word_ink import letter_font
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ANY_SCALAR, ConvertedField, ScalarReader, key, word_or_keys
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import ListNode, Node, ParseContext, ScalarNode
from puzzlebook.spec.value_types import PictureFile
from puzzlebook.spec.values import AllowedWords, Ramp
from puzzlebook.text.scripts import needs_shaping
from puzzlebook.text.typeface import Typeface, tidy

LONGEST_SHAPE = 12  # letters
SHAPE = AllowedWords(
    ("none", *silhouettes.NAMES), also="an emoji, {text: HELLO} or {image: fish.png}"
)


def _shape_word(scalar: ScalarNode, context: ParseContext) -> str:
    word, _ = context.take_text(tidy(scalar), scalar.place)
    if not 1 <= len(word) <= LONGEST_SHAPE:
        raise ValueError(f"give a word of 1 to {LONGEST_SHAPE} letters")
    if needs_shaping(word):
        raise ValueError(
            "a shape's letters stand apart, from left to right; use {image: ...} for it"
        )
    if fault := Typeface().fault(word):
        cause, _, _ = fault.partition(";")
        raise ValueError(f"{cause}; use {{image: ...}} for it")
    if not all(map(letter_font, word)):
        raise ValueError("a word can hold only letters, digits and signs, on one line")
    return word


class ShapeKeys(SpecModel):
    alternatives = ("text", "image")

    text: Annotated[str | None, ScalarReader(_shape_word, ANY_SCALAR)] = key(
        "A word of up to 12 letters, which are joined."
    )
    image: PictureFile = key(
        "A PNG, JPEG, WebP or SVG file: a dark figure on a light or transparent ground."
    )


def _named_shape(scalar: ScalarNode, context: ParseContext) -> Shape | None:
    """A name, an emoji or a file's name."""
    if "." in scalar:
        return Shape("image", value_types.picture(scalar, context))
    text = tidy(scalar)
    if value_types.single_emoji(text):
        return Shape("emoji", text)
    return None if SHAPE(text) == "none" else Shape("name", SHAPE(text))


def _shape(given: Shape | ShapeKeys | None) -> Shape | None:
    if isinstance(given, ShapeKeys):
        source = given.text or given.image
        given = Shape("text" if given.text else "image", source) if source else None
    if given:
        silhouettes.silhouette(given)  # a picture that shows nothing is refused here, at its line
    return given


def _size_pair(node: Node) -> Node:
    """`[12, 16]` as the text `12x16`."""
    if isinstance(node, ListNode) and node and all(isinstance(item, ScalarNode) for item in node):
        return ScalarNode.at("x".join(map(str, node)), node.place, Path())
    return node


SIZE_PAIR = BeforeValidator(_size_pair)
_SIZE_SCHEMA = {"type": ["string", "integer", "array"]}
SizeRamp = Annotated[
    Ramp[Size] | None,
    ScalarReader.text(values.ramp(values.size), _SIZE_SCHEMA),
    SIZE_PAIR,
]
_SHAPE_HINTS = {"x-pictures": "shapes", "x-own": "An emoji or a file"} | value_types.PICTURE_ENDINGS
_NamedShape = Annotated[
    Shape | None, ScalarReader(_named_shape, value_types.suggesting(*SHAPE.names) | _SHAPE_HINTS)
]
AnyShape = Annotated[Shape | None, ConvertedField(word_or_keys(_NamedShape, ShapeKeys), _shape)]


def size_along(item: EntryItem[Any], ramp: Ramp[Size]) -> Size:
    """The item's point on a ramp of sizes."""
    return Size(*map(item.along, ramp.first, ramp.last))

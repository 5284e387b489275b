"""The keys that choose a book's fonts."""

from typing import Annotated, NamedTuple

from puzzlebook.spec import value_types
from puzzlebook.spec.fields import ScalarReader, key, named_file, one_or_more
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import ParseContext, ScalarNode
from puzzlebook.spec.value_types import STRING
from puzzlebook.spec.values import AllowedWords
from puzzlebook.text.fonts import FAMILIES, FontFace, bundled, read_face
from puzzlebook.text.typeface import Typeface

FAMILY = AllowedWords(
    tuple(FAMILIES),
    {"dejavu sans": "dejavu", "nunito black": "nunito", "playfair display": "playfair"},
    also="a .ttf or .otf file",
)


class Family(NamedTuple):
    regular: FontFace
    bold: FontFace


def _face(scalar: ScalarNode, context: ParseContext) -> FontFace:
    return read_face(named_file(scalar, context))


def _family(scalar: ScalarNode, context: ParseContext) -> Family:
    if "." in scalar:
        face = _face(scalar, context)
        return Family(face, face)
    return Family(*map(bundled, FAMILIES[FAMILY(scalar.strip())]))


_ENDINGS = {"x-file": ".ttf,.otf"}
FontFile = Annotated[FontFace | None, ScalarReader(_face, STRING | _ENDINGS)]
_Family = Annotated[
    Family | None, ScalarReader(_family, value_types.suggesting(*FAMILIES) | _ENDINGS)
]


class Fonts(SpecModel):
    heading: _Family = key(
        "For titles: andika, dejavu, nunito, playfair or a file.",
        shown="the body's; with a scene, nunito",
    )
    body: _Family = key("For all other text.", shown="andika")
    fallback: Annotated[tuple[Family, ...], one_or_more(_Family)] = key(
        "Fonts for the characters that those lack.", ()
    )

    def typeface(self, font: FontFace | None) -> Typeface:
        """The typeface, with the book's `font` wherever no other is given."""
        for_bold = self.heading or self.body
        return Typeface(
            own=self.body.regular if self.body else font,
            own_bold=for_bold.bold if for_bold else None,
            fallbacks=tuple(family.regular for family in self.fallback),
        )

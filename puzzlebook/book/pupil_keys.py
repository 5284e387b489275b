"""The key `pupils`: a list of names, or the file of a class list."""

from typing import Annotated

from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import (
    ANY_SCALAR,
    ConvertedField,
    ScalarReader,
    either,
    key,
    named_file,
    one_or_more,
    word_or_keys,
)
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import ParseContext, ScalarNode
from puzzlebook.spec.pupils import Pupil
from puzzlebook.text.typeface import tidy


def _name(text: str) -> str:
    """A name on one line. Unlike other text it need not be printable: its line is left blank."""
    return tidy(text).replace("\n", " ")


class PupilKeys(SpecModel):
    required = ("name",)

    name: Annotated[str, ScalarReader.text(_name)] = key(
        "The name that is printed on the pupil's sheets.", ""
    )
    difficulty: Annotated[
        int | None, ScalarReader.text(values.level, value_types.suggesting(*values.LEVELS))
    ] = key("This pupil's level, in place of the sheet's.")
    group: Annotated[str, ScalarReader.text(_name)] = key("One of those under groups.", "")
    first_name: Annotated[str, ScalarReader.text(_name)] = key(
        "What names: first prints.", "", "from the name"
    )


def _class_list(scalar: ScalarNode, context: ParseContext) -> tuple[Pupil, ...]:
    from puzzlebook.spec.class_list import read_class_list  # slow to import

    if "." not in scalar:
        raise ValueError("give a list such as [Ada, Ben], or the name of a CSV or Excel file")
    problems_before = len(context.problems)
    pupils = read_class_list(named_file(scalar, context), context)
    if not pupils and len(context.problems) == problems_before:
        raise ValueError("there are no names in it")
    return pupils


def _named_pupil(scalar: ScalarNode, context: ParseContext) -> Pupil:
    return Pupil(_name(scalar), place=scalar.place)


def _pupil(given: Pupil | PupilKeys) -> Pupil:
    if isinstance(given, Pupil):
        return given
    return Pupil(given.name, given.difficulty, given.place("name"), given.group, given.first_name)


_NamedPupil = Annotated[Pupil, ScalarReader(_named_pupil, ANY_SCALAR)]
_ListedPupil = Annotated[Pupil, ConvertedField(word_or_keys(_NamedPupil, PupilKeys), _pupil)]

PUPILS = ConvertedField(
    either(
        lambda node: "file" if isinstance(node, ScalarNode) else "names",
        file=Annotated[object, ScalarReader(_class_list, value_types.TABLE_FILE)],
        names=Annotated[object, one_or_more(_ListedPupil)],
    )
)

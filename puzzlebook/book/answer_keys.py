"""The keys of the answer key."""

from typing import Annotated

from puzzlebook.kinds.interface import SolutionKeys
from puzzlebook.spec import value_types
from puzzlebook.spec.fields import ScalarReader, key
from puzzlebook.spec.values import AllowedWords

PICTURES, TABLE = "pictures", "table"
KEY_LAYOUT = AllowedWords((PICTURES, TABLE))


class Answers(SolutionKeys):
    per_page: Annotated[int, value_types.among(1, 2, 4, 6, 9, 12)] = key(
        "1, 2, 4, 6, 9 or 12 to a page. An answer too fine for its slot gets a larger one.", 4, "4"
    )
    layout: Annotated[str, ScalarReader.choice(KEY_LAYOUT)] = key(
        "pictures, or table for the written answers, with a row for each pupil.",
        PICTURES,
        PICTURES,
        label="Answers as",
    )

"""The keys of a crossword's entry."""

from typing import Annotated

from puzzlebook.kinds.shared.word_lists.spec_keys import WordListKeys
from puzzlebook.spec import values
from puzzlebook.spec.fields import ScalarReader, key


class CrosswordKeys(WordListKeys):
    kind_name = noun = "crossword"

    word_bank: Annotated[bool | None, ScalarReader.text(values.switch, {"type": "boolean"})] = key(
        "Whether the answers are listed under the clues, to choose from.", shown="for beginners"
    )

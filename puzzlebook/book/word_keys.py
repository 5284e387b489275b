"""The keys of `words`: one for each built-in text."""

from functools import cache
from typing import Any

from pydantic import create_model

from puzzlebook.art.themes import THEMES
from puzzlebook.core.wording import quoted
from puzzlebook.spec.fields import key
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.value_types import Line, Text
from puzzlebook.text.words import built_in


def _word_key(name: str) -> Any:
    """The type and the key under `words` that replace one built-in text."""
    use = f"The caption of the {name} theme" if name in THEMES else "A built-in text"
    text_type = Text if name in THEMES or name.endswith("instructions") else Line
    return text_type, key(f"{use}; in English, {quoted(built_in('en')[name])}", "")


@cache
def words_model() -> type[SpecModel]:
    fields = {name: _word_key(name) for name in built_in("en")}
    return create_model("Words", __base__=SpecModel, **fields)

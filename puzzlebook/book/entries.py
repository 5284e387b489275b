"""The entries of `pages`, and the puzzle keys of `defaults` and `changes`, for every kind."""

from functools import cache
from typing import Annotated, Any

from pydantic import create_model

from puzzlebook.book.insert_entries import INSERTS
from puzzlebook.kinds.interface import CommonKeys, Kind
from puzzlebook.kinds.registry import DEFAULT_KIND, KINDS
from puzzlebook.spec.model import ScalarReader, SpecModel, either, key, one_or_more, table
from puzzlebook.spec.nodes import MappingNode, Node, ScalarNode, fold
from puzzlebook.spec.values import AllowedWords

KIND = AllowedWords(tuple(KINDS))
ENTRY_ONLY = ("seed", "count", *(name for kind in KINDS.values() for name in kind.keys.entry_only))
OFTEN_MISPLACED = ("paper", "margin", "answers", "stars", "language", "font", "pupils", "layout")


class _PuzzleKeysBase(SpecModel):
    """A table of puzzle keys, which knows where other keys belong."""

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        if fold(word) in ENTRY_ONLY:
            return "it belongs in an entry of pages"
        if fold(word) in OFTEN_MISPLACED:
            return "it belongs to the whole book, at the start of a line"
        return None


def _entry_model(kind: Kind[Any]) -> type[CommonKeys]:
    """The kind's keys as an entry. Where there is a choice of kinds, `puzzle` is among them."""
    fields: dict[str, Any] = {}
    if len(KINDS) > 1:
        about = key("The kind of puzzle.", kind.name, DEFAULT_KIND.name)
        fields["puzzle"] = Annotated[str, ScalarReader.choice(KIND)], about
    name = "Entry" if kind is DEFAULT_KIND else f"{kind.name.title().replace('-', '')}Entry"
    model = create_model(name, __base__=(_PuzzleKeysBase, kind.keys), **fields)
    assert issubclass(model, CommonKeys)
    return model


@cache
def _keys_of_all_kinds(name: str, without: tuple[str, ...]) -> type[SpecModel]:
    """A model with every kind's keys. If two read one key differently, the first listed has it."""
    fields: dict[str, Any] = {}
    for kind in KINDS.values():
        for field_name, field in kind.keys.model_fields.items():
            if field_name not in without:
                fields.setdefault(field_name, (field.annotation, field))
    return create_model(name, __base__=_PuzzleKeysBase, **fields)


ENTRY_MODELS = {name: _entry_model(kind) for name, kind in KINDS.items()}
DEFAULTS = table(lambda: _keys_of_all_kinds("PuzzleKeys", without=(*ENTRY_ONLY, "language")))
CHANGE = table(lambda: _keys_of_all_kinds("Change", without=("count",)))

PUZZLE_KEYS = {name: None for model in ENTRY_MODELS.values() for name in model.model_fields}
TAKEN_WHOLE = {name for model in ENTRY_MODELS.values() for name in model.taken_whole}


def kind_of(keys: CommonKeys) -> Kind[Any]:
    return KINDS[keys.kind_name]


def _form_of_entry(node: Node) -> str:
    """The insert or the kind that an entry is. The default kind's model reports any mistake."""
    if not isinstance(node, MappingNode):
        return DEFAULT_KIND.name
    given = {fold(name) for name in node}
    if insert := next((name for name in INSERTS if name in given), None):
        return insert
    named = node.find("puzzle")
    wanted = fold(named) if isinstance(named, ScalarNode) else None
    return next((name for name in KINDS if fold(name) == wanted), DEFAULT_KIND.name)


def _deferred(model: type[SpecModel]) -> Any:
    return table(lambda: model)


_FORMS = {name: _deferred(model) for name, model in {**ENTRY_MODELS, **INSERTS}.items()}
PAGES = one_or_more(either(_form_of_entry, **_FORMS))

"""The entries of `pages`, and the puzzle keys of `defaults` and `changes`, for every kind."""

from functools import cache, partial
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from puzzlebook.book.insert_entries import INSERTS
from puzzlebook.core.wording import listing
from puzzlebook.kinds.interface import CommonKeys, Kind
from puzzlebook.kinds.registry import DEFAULT_KIND, MODULES, all_kinds, kind_named
from puzzlebook.spec.fields import ConvertedField, ScalarReader, either, key, one_or_more, table
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import MappingNode, Node, ScalarNode, fold
from puzzlebook.spec.value_types import STRING
from puzzlebook.spec.values import AllowedWords

KIND = AllowedWords(tuple(MODULES), {f"{name}s": name for name in MODULES})
OFTEN_MISPLACED = (
    "paper",
    "margin",
    "answers",
    "stars",
    "language",
    "font",
    "pupils",
    "layout",
    "ink",
    "bleed",
    "fonts",
    "footer",
    "cover",
)
DEFAULT_KINDS_ALONE = ("size", "shape")  # under `defaults`, where they suit no other kind
MIX, MISTYPED = "mix", "mistyped"  # forms of entry, besides the kinds and the inserts
MIX_KEYS = ("difficulty", "per_page", "scene", "background", "area")  # for all its entries


class _PuzzleKeysBase(SpecModel):
    """A table of puzzle keys, which knows where other keys belong."""

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        owners = [k.name for k in all_kinds() if fold(word) in map(fold, k.keys.model_fields)]
        if owners and issubclass(cls, CommonKeys):
            return f"it belongs with puzzle: {listing(owners)}"
        if fold(word) in _entry_only():
            return "it belongs in an entry of pages"
        if fold(word) in OFTEN_MISPLACED:
            return "it belongs to the whole book, at the start of a line"
        return super().home_of(word, guess)


class _AnyKindsKeys(_PuzzleKeysBase):
    everyday = ("difficulty", "scene", "lesson")


@cache
def entry_model(kind_name: str) -> type[CommonKeys]:
    """The kind's keys as an entry, with `puzzle` and `groups` among them."""
    reader = ScalarReader.text(KIND, {"enum": [kind_name]})
    puzzle = Annotated[str, reader], key(f"The kind: {listing(MODULES)}.", kind_name, DEFAULT_KIND)
    groups = (
        Annotated[dict[str, Any], by_group(table(partial(group_model, kind_name)))],
        key("This entry's keys for each group of pupils: {red: {lesson: {spell: cat}}}.", {}),
    )
    return _model_of(kind_name, "Entry", puzzle=puzzle, groups=groups)


@cache
def group_model(kind_name: str) -> type[CommonKeys]:
    return _model_of(kind_name, "Group")


def by_group(keys: Any) -> ConvertedField:
    """A table that has such keys under each group's name."""

    def check(node: Node) -> Node:
        if not isinstance(node, MappingNode):
            raise ValueError("groups takes names with keys, as in {red: {difficulty: easy}}")
        return node

    name = Annotated[str, ScalarReader.text(str, STRING)]
    return ConvertedField(Annotated[dict[name, keys], BeforeValidator(check)])


def _model_of(kind_name: str, use: str, **fields: Any) -> type[CommonKeys]:
    prefix = "" if kind_name == DEFAULT_KIND else kind_name.title().replace("-", "")
    bases = _PuzzleKeysBase, kind_named(kind_name).keys
    model = create_model(prefix + use, __base__=bases, **fields)
    assert issubclass(model, CommonKeys)
    return model


def kind_of(keys: CommonKeys) -> Kind[Any]:
    return kind_named(keys.kind_name)


def puzzle_keys() -> list[str]:
    """The name of every key that an entry of some kind has."""
    return [key_name for name in MODULES for key_name in entry_model(name).model_fields]


def taken_whole() -> set[str]:
    return {name for kind in all_kinds() for name in kind.keys.taken_whole}


def _entry_only() -> tuple[str, ...]:
    own = (name for kind in all_kinds() for name in kind.keys.entry_only)
    return "puzzle", "seed", "count", "groups", *own


@cache
def _keys_of_all_kinds(name: str, without: tuple[str, ...]) -> type[SpecModel]:
    """A model with every kind's keys. If two read one key differently, the first listed has it."""
    fields: dict[str, Any] = {}
    for kind in all_kinds():
        for field_name, field in kind.keys.model_fields.items():
            if field_name not in without:
                fields.setdefault(field_name, (field.annotation, field))
    return create_model(name, __base__=_AnyKindsKeys, **fields)


def defaults_model() -> type[SpecModel]:
    return _keys_of_all_kinds("PuzzleKeys", without=(*_entry_only(), "language"))


def change_model() -> type[SpecModel]:
    """For editors. A change is read as an entry of its own puzzle's kind."""
    return _keys_of_all_kinds("Change", without=("count",))


def any_group_model() -> type[SpecModel]:
    """For editors. A group of the book's is read as one of each of its kinds."""
    return _keys_of_all_kinds("GroupKeys", without=())


def _form_of_puzzle(node: Node) -> str:
    """The kind that an entry names. The default kind's model reports any other mistake."""
    named = node.find("puzzle") if isinstance(node, MappingNode) else None
    try:
        return KIND(named) if isinstance(named, ScalarNode) else DEFAULT_KIND
    except ValueError:
        return MISTYPED


def _form_of_entry(node: Node) -> str:
    given = {fold(name) for name in node} if isinstance(node, MappingNode) else set()
    return next((name for name in (*INSERTS, MIX) if name in given), _form_of_puzzle(node))


def _kind_alone(node: MappingNode) -> MappingNode:
    """An entry without its other keys, which cannot be judged until its kind is known."""
    return MappingNode((pair for pair in node.items() if fold(pair[0]) == "puzzle"), node.place)


_PUZZLE_FORMS = {name: table(partial(entry_model, name)) for name in MODULES}
_PUZZLE_FORMS[MISTYPED] = Annotated[_PUZZLE_FORMS[DEFAULT_KIND], BeforeValidator(_kind_alone)]


class Mix(SpecModel):
    required = (MIX,)

    mix: Annotated[
        tuple[CommonKeys, ...], one_or_more(either(_form_of_puzzle, **_PUZZLE_FORMS))
    ] = key("Entries of puzzles, which are dealt out in turn.", ())

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        if fold(word) in map(fold, puzzle_keys()):
            return "it belongs in one of the entries under mix"
        return None


@cache
def _mix_model() -> type[SpecModel]:
    common = CommonKeys.model_fields
    fields: dict[str, Any] = {name: (common[name].annotation, common[name]) for name in MIX_KEYS}
    return create_model("Mix", __base__=Mix, **fields)


def _deferred(model: type[SpecModel]) -> Any:
    return table(lambda: model)


_INSERT_FORMS = {name: _deferred(model) for name, model in INSERTS.items()}
PAGES = one_or_more(either(_form_of_entry, **_PUZZLE_FORMS, mix=table(_mix_model), **_INSERT_FORMS))

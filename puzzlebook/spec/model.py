"""How nodes become pydantic models, with every mistake noted at its place."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    Tag,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import core_schema

from puzzlebook.core.errors import MOST_LISTED, SourcePlace, refuse
from puzzlebook.core.wording import listing, quoted
from puzzlebook.spec.files import reason
from puzzlebook.spec.nodes import (
    LONGEST_LIST,
    TOO_LONG,
    ListNode,
    MappingNode,
    Node,
    ParseContext,
    ScalarNode,
    fold,
)
from puzzlebook.spec.pasted_text import CURLY_QUOTE_HINT, CURLY_QUOTED
from puzzlebook.spec.uploads import upload_at
from puzzlebook.spec.values import AllowedWords, nearest
from puzzlebook.text.typeface import tidy

Schema = dict[str, Any]
T_co = TypeVar("T_co", covariant=True)

ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}


def key(
    description: str,
    default: Any = None,
    shown: str | None = None,
    spelled: str | None = None,
    label: str | None = None,
    typed_as: str | None = None,
) -> Any:
    """A key of the spec. `shown` is its default as the manual and editors give it.

    `spelled` is its name in a spec, if that is one which a field cannot have. In the form, `label`
    stands in place of its name, and `typed_as` names the reader of what is typed or pasted for it.
    """
    hints = {"x-default": shown, "x-typed-as": typed_as}
    extra: Schema = {name: hint for name, hint in hints.items() if hint}
    return Field(
        default, alias=spelled, title=label, description=description, json_schema_extra=extra
    )


@dataclass(frozen=True, eq=False)
class ScalarReader:
    """Annotates a field with the function that reads its scalar, and with its JSON Schema."""

    read: Callable[[ScalarNode, ParseContext], object]
    schema: Schema

    @classmethod
    def text(cls, read: Callable[[str], object], schema: Schema = ANY_SCALAR) -> "ScalarReader":
        """A reader that needs only the scalar's tidied text, not its place or the context."""
        return cls(lambda scalar, _: read(tidy(scalar)), schema)

    @classmethod
    def choice(cls, choice: AllowedWords, **labels: str) -> "ScalarReader":
        """The labels are for the form, where a name would not say enough."""
        return cls.text(
            choice, {"enum": list(choice.names)} | ({"x-labels": labels} if labels else {})
        )

    def validate(self, node: Node, info: ValidationInfo) -> object:
        name = str(info.field_name).removesuffix("_")  # as in from_, which avoids a keyword
        if not isinstance(node, ScalarNode):
            raise ValueError(f"{name} takes one value here, and {_not_a_scalar(node)}")
        try:
            return self.read(node, _context(info))
        except (ValueError, OSError) as error:
            cause = CURLY_QUOTE_HINT if CURLY_QUOTED.fullmatch(node) else reason(error)
            if translation := _context(info).translations.get(tidy(node)):
                cause = f"its translation, at {translation.place}, will not do: {cause}"
            raise ValueError(f"{name} cannot be {quoted(node)}; {cause}") from None

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self.validate)

    def __get_pydantic_json_schema__(self, *_: object) -> Schema:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class NodeReader:
    """As ScalarReader, for a value of any form. The function words its own mistakes."""

    read: Callable[[Node, ParseContext], object]
    schema: Schema

    def validate(self, node: Node, info: ValidationInfo) -> object:
        return self.read(node, _context(info))

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self.validate)

    def __get_pydantic_json_schema__(self, *_: object) -> Schema:
        return dict(self.schema)


def _not_a_scalar(node: ListNode | MappingNode | None) -> str:
    """The end of a message that says what was found in place of a single value."""
    if node is None:
        return "this is empty"
    found = "a list" if isinstance(node, ListNode) else "keys"
    return f"this is {found}; if it is text, put it in quotes"


@dataclass(frozen=True, eq=False)
class ConvertedField:
    """Annotates a field that is read as another type and then converted."""

    source: Any
    convert: Callable[[Any], object] = lambda value: value

    def __get_pydantic_core_schema__(self, _: object, handler: Any) -> core_schema.CoreSchema:
        inner = handler.generate_schema(self.source)
        return core_schema.no_info_after_validator_function(self.convert, inner)


@dataclass(frozen=True, eq=False)
class _DeferredTable:
    """Annotates a field that holds a table. Its model is compiled only if a spec uses it."""

    model: Callable[[], type[BaseModel]]

    def validate(self, node: Node, info: ValidationInfo) -> object:
        return self.model().model_validate(node, context=info.context)

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self.validate)

    def __get_pydantic_json_schema__(self, _: object, handler: Any) -> Any:
        model = self.model()
        model.model_rebuild()
        return handler.generate_json_schema.generate_inner(model.__pydantic_core_schema__)


@dataclass(frozen=True, eq=False)
class UnreadTable(_DeferredTable):
    """Annotates a table that is kept as its node, to be read later. The model is for editors."""

    def validate(self, node: Node, info: ValidationInfo) -> object:
        if not isinstance(node, MappingNode | None):
            return super().validate(node, info)  # which says what belongs here
        return node


def table(model: Callable[[], type[BaseModel]]) -> Any:
    """The type of a table whose model the function gives, when it is first needed."""
    return Annotated[object, _DeferredTable(model)]


def either(choose: Callable[[Node], str], **forms: Any) -> Any:
    """A union of types. `choose` looks at a node and names the form that it is read as."""
    union, *others = (Annotated[form, Tag(name)] for name, form in forms.items())
    for form in others:
        union |= form
    return Annotated[union, Discriminator(choose)]


def word_or_keys(word: Any, keys: type[BaseModel]) -> Any:
    """A type that is read as `keys` if a table is given, and otherwise as `word`."""

    def form_of(node: Node) -> str:
        return "keys" if isinstance(node, MappingNode) else "word"

    return either(form_of, word=word, keys=table(lambda: keys))


def one_or_more(item: Any, listed: Callable[[Node], Node] = lambda node: node) -> ConvertedField:
    """A tuple of items, written as a list or as one item. `listed` may first expand the node."""

    def as_list(node: Node) -> list[Node]:
        given = listed(node)
        if given == []:
            raise ValueError("this list is empty; put something in it")
        if isinstance(given, ListNode) and len(given) > LONGEST_LIST:
            raise ValueError(TOO_LONG)
        return given if isinstance(given, ListNode) else [given]

    to_list = BeforeValidator(as_list, json_schema_input_type=item | list[item])
    return ConvertedField(Annotated[tuple[item, ...], to_list])


class Turns(tuple[T_co, ...]):
    """A list whose items are dealt out to an entry's puzzles, one each."""


class BookTurns(Turns[T_co]):
    """A list whose items are dealt out to the whole book's puzzles, and which sets no count."""


def in_turns(item: Any, listed: Callable[[Node], Node] = lambda node: node) -> ConvertedField:
    """As `one_or_more`, for a list whose items take turns."""
    return replace(one_or_more(item, listed), convert=Turns)


def printed(scalar: ScalarNode, context: ParseContext) -> str:
    return context.printed(tidy(scalar), scalar.place)


def named_file(scalar: ScalarNode, context: ParseContext) -> Path:
    """The path of the file that a scalar names. Raises ValueError if there is none.

    Either kind of slash works, so that a spec can move between systems.
    """
    path = scalar.folder / scalar.strip().replace("\\", "/")
    if context.uploads is not None:
        context.files.append(upload_at(path, context.uploads))
        return context.files[-1]
    context.files.append(path)
    if not path.is_file():
        raise ValueError(f"there is no such file in {quoted(scalar.folder.resolve())}")
    return path


@dataclass(frozen=True)
class SourceInfo:
    """Where a table and each of its values stand, and whether all of it could be read."""

    place: SourcePlace
    places: dict[str, SourcePlace]
    is_sound: bool = True


class SpecModel(BaseModel):
    """A table of the spec. A bad value is noted and left at its default, so reading goes on."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    required: ClassVar[tuple[str, ...]] = ()  # the keys that must be given
    alternatives: ClassVar[tuple[str, ...]] = ()  # the keys of which just one must be given
    dealt_out: ClassVar[tuple[str, ...]] = ()  # those whose lists make a table for each item
    everyday: ClassVar[tuple[str, ...]] = ()  # those that the form shows unfolded, or else all
    # Of a table with alternatives: for each, what the form starts it with, and its other keys.
    starters: ClassVar[dict[str, dict[str, object]]] = {}

    _written: SourceInfo = PrivateAttr(default_factory=lambda: SourceInfo(SourcePlace("spec"), {}))

    @property
    def is_sound(self) -> bool:
        """Whether the table was read without a mistake."""
        return self._written.is_sound

    def gives(self, name: str) -> bool:
        """Whether the spec gives this key a value, even one that could not be read."""
        return name in self._written.places

    def place(self, *names: str) -> SourcePlace:
        """The place of the first of these keys that is given, or else of the whole table."""
        for name in names:
            if self.gives(name):
                return self._written.places[name]
        return self._written.place

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def shares(cls, other: "SpecModel", name: str) -> bool:
        """Whether a key of the other table is also one of this model's, and read alike."""
        own, theirs = cls.model_fields.get(name), type(other).model_fields[name]
        return own is not None and own.rebuild_annotation() == theirs.rebuild_annotation()

    def leaving_out(self, *names: str) -> Self:
        """A copy in which these keys are not given."""
        copy = self.model_construct(
            **{n: v for n, v in self if n in self.model_fields_set - {*names}}
        )
        places = {n: place for n, place in self._written.places.items() if n not in names}
        copy._written = replace(self._written, places=places)
        return copy

    def overlaid(self, other: "SpecModel") -> Self:
        """A copy with the shared keys that the other gives. Tables within both are merged."""
        shared = (name for name in other.model_fields_set if self.shares(other, name))
        given = {name: getattr(other, name) for name in shared}
        for name, value in given.items():
            if isinstance(value, SpecModel) and name in self.model_fields_set:
                given[name] = getattr(self, name).overlaid(value)
        merged = self.model_copy(update=given)
        merged._written = SourceInfo(
            place=other._written.place,
            places=self._written.places | other._written.places,
            is_sound=self.is_sound and other.is_sound,
        )
        return merged

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        """Advice for a key that belongs elsewhere in a spec. `guess` is the nearest key here."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, node: Node, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        """The model for a node. Mistakes go to the context, and their keys are left out."""
        context = _context(info)
        if node is None:
            return handler({})
        if not isinstance(node, MappingNode):
            example = next(iter(cls.model_fields))
            raise ValueError(f'keys belong here, such as "{example}: ...", with a space after ":"')
        problems_before = len(context.problems)
        given = cls._given_fields(node, context)
        places = {name: value.place for name, value in given.items()}
        try:
            model = handler(given)
        except ValidationError as error:
            for fault in error.errors():
                name = str(fault["loc"][0])
                place = getattr(fault["input"], "place", places[name])
                cause = fault.get("ctx", {}).get("error", fault["msg"])
                context.wrong(place, str(cause))
                given.pop(name, None)
            model = handler(given)
        is_sound = len(context.problems) == problems_before
        model._written = SourceInfo(node.place, places, is_sound)
        if len(context.problems) > MOST_LISTED:
            refuse(context.problems)
        return model

    @classmethod
    def _given_fields(
        cls, node: MappingNode, context: ParseContext
    ) -> dict[str, ScalarNode | ListNode | MappingNode]:
        """The table's values by field name. Unknown and missing keys are noted as mistakes."""
        field_names = {fold(name): name for name in cls.key_names()}
        unknown = [word for word in node if fold(word) not in field_names]
        for word in unknown[: MOST_LISTED + 1]:
            advice = cls._advice(word, node[word])
            context.wrong(word.place, f"unknown key {quoted(word)}; {advice}")
        given = {
            field_names[fold(word)]: value
            for word, value in node.items()
            if fold(word) in field_names and value is not None
        }
        if not unknown:  # or a mistyped key would be reported twice
            for name in cls.required:
                if name not in given:
                    context.wrong(node.place, f'"{name}" is missing or empty here; add it')
            if cls.alternatives and len(given.keys() & cls.alternatives) != 1:
                context.wrong(node.place, f"give just one of {listing(cls.alternatives)}")
        return given

    @classmethod
    def _advice(cls, word: str, value: Node) -> str:
        """What to do about an unknown key."""
        if ":" in word:
            return 'put a space after the ":"'
        guess = nearest(word, cls.key_names())
        if home := cls.home_of(word, guess):
            return home
        if guess:
            return f'did you mean "{guess}"?'
        if value is None:  # as in {title: Hello, world}
            return "if it is part of some text, put that text in quotes"
        return f"choose {listing(cls.key_names())}"


def _context(info: ValidationInfo) -> ParseContext:
    assert isinstance(info.context, ParseContext)
    return info.context

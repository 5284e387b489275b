"""What a key of the spec is declared with: its description, and how its value is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
)
from pydantic_core import core_schema

from puzzlebook.core.wording import quoted
from puzzlebook.spec.files import reason
from puzzlebook.spec.nodes import (
    LONGEST_LIST,
    TOO_LONG,
    ListNode,
    MappingNode,
    Node,
    ParseContext,
    ScalarNode,
)
from puzzlebook.spec.pasted_text import CURLY_QUOTE_HINT, CURLY_QUOTED
from puzzlebook.spec.uploads import upload_at
from puzzlebook.spec.values import AllowedWords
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
    offers: tuple[str, ...] = (),
) -> Any:
    """A key of the spec. `shown` is its default as the manual and editors give it.

    `spelled` is its name in a spec, if that is one which a field cannot have. In the form, `label`
    stands in place of its name, and `typed_as` names the reader of what is typed or pasted for it.
    `offers` are the alternatives of its table that it takes, if it does not take all.
    """
    hints = {"x-default": shown, "x-typed-as": typed_as, "x-offers": list(offers)}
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
            return self.read(node, context_of(info))
        except (ValueError, OSError) as error:
            cause = CURLY_QUOTE_HINT if CURLY_QUOTED.fullmatch(node) else reason(error)
            if translation := context_of(info).translations.get(tidy(node)):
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
        return self.read(node, context_of(info))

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
            raise ValueError("this list is empty; put something in it, or delete its key")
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
    if not scalar.strip():
        raise ValueError("it needs a file")
    path = scalar.folder / scalar.strip().replace("\\", "/")
    if context.uploads is not None:
        context.files.append(upload_at(path, context.uploads))
        return context.files[-1]
    context.files.append(path)
    if not path.is_file():
        raise ValueError(f"there is no such file in {quoted(scalar.folder.resolve())}")
    return path


def context_of(info: ValidationInfo) -> ParseContext:
    assert isinstance(info.context, ParseContext)
    return info.context

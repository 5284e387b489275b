"""How nodes become pydantic models, with every mistake noted at its place."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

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
from puzzlebook.spec.values import Choice, nearest
from puzzlebook.text.typeface import tidy

Schema = dict[str, Any]

ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}


def key(description: str, default: Any = None, shown: str | None = None) -> Any:
    """A key of the spec. `shown` is its default as the manual and editors give it."""
    extra: Schema = {"x-default": shown} if shown else {}
    return Field(default, description=description, json_schema_extra=extra)


@dataclass(frozen=True, eq=False)
class ScalarReader:
    """Annotates a field with the function that reads its scalar, and with its JSON Schema."""

    read: Callable[[ScalarNode, ParseContext], object]
    schema: Schema

    @classmethod
    def text(cls, read: Callable[[str], object], schema: Schema = ANY_SCALAR) -> "ScalarReader":
        return cls(lambda scalar, _: read(tidy(scalar)), schema)

    @classmethod
    def choice(cls, choice: Choice) -> "ScalarReader":
        return cls.text(choice, {"enum": list(choice.names)})

    def validate(self, node: Node, info: ValidationInfo) -> object:
        if not isinstance(node, ScalarNode):
            kind = "empty" if node is None else "a list" if isinstance(node, ListNode) else "keys"
            advice = "; if it is text, put it in quotes" * (node is not None)
            raise ValueError(f"{info.field_name} takes one value here, and this is {kind}{advice}")
        try:
            return self.read(node, _context(info))
        except (ValueError, OSError) as error:
            raise ValueError(
                f"{info.field_name} cannot be {quoted(node)}; {reason(error)}"
            ) from None

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self.validate)

    def __get_pydantic_json_schema__(self, *_: object) -> Schema:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class Converted:
    """Annotates a field that is read as another type and then converted."""

    source: Any
    convert: Callable[[Any], object] = lambda value: value

    def __get_pydantic_core_schema__(self, _: object, handler: Any) -> core_schema.CoreSchema:
        inner = handler.generate_schema(self.source)
        return core_schema.no_info_after_validator_function(self.convert, inner)


def either(choose: Callable[[Node], str], **forms: Any) -> Any:
    """The one of several types that the node's form calls for."""
    first, *rest = (Annotated[form, Tag(name)] for name, form in forms.items())
    for form in rest:
        first |= form
    return Annotated[first, Discriminator(choose)]


def word_or_keys(word: Any, keys: Any) -> Any:
    return either(
        lambda node: "keys" if isinstance(node, MappingNode) else "word", word=word, keys=keys
    )


def one_or_more(item: Any, listed: Callable[[Node], Node] = lambda node: node) -> Converted:
    def as_list(node: Node) -> list[Node]:
        given = listed(node)
        if given == []:
            raise ValueError("this list is empty; put something in it")
        if isinstance(given, ListNode) and len(given) > LONGEST_LIST:
            raise ValueError(TOO_LONG)
        return given if isinstance(given, ListNode) else [given]

    listing_of = BeforeValidator(as_list, json_schema_input_type=item | list[item])
    return Converted(Annotated[tuple[item, ...], listing_of])


def printed(scalar: ScalarNode, context: ParseContext) -> str:
    text = tidy(scalar)
    context.texts.append((text, scalar.place))
    return text


def named_file(scalar: ScalarNode, context: ParseContext) -> Path:
    """Either kind of slash works, so that a spec can move between systems."""
    if not context.may_open_files:
        raise ValueError("a file cannot be named here")
    path = scalar.folder / scalar.strip().replace("\\", "/")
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
    required: ClassVar[tuple[str, ...]] = ()
    exactly_one: ClassVar[bool] = False

    _written: SourceInfo = PrivateAttr(default_factory=lambda: SourceInfo(SourcePlace("spec"), {}))

    @property
    def is_sound(self) -> bool:
        return self._written.is_sound

    def gives(self, name: str) -> bool:
        return name in self._written.places

    def place(self, *names: str) -> SourcePlace:
        """Of the first of these keys that is given, or else of the whole table."""
        written = self._written
        return next((written.places[n] for n in names if n in written.places), written.place)

    def overlaid(self, other: "SpecModel") -> Self:
        """With the keys that the other gives; those that hold keys are merged in turn."""
        given = {name: getattr(other, name) for name in other.model_fields_set}
        for name, value in given.items():
            if isinstance(value, SpecModel) and name in self.model_fields_set:
                given[name] = getattr(self, name).overlaid(value)
        merged, mine, theirs = self.model_copy(update=given), self._written, other._written
        merged._written = SourceInfo(
            theirs.place, mine.places | theirs.places, mine.is_sound and theirs.is_sound
        )
        return merged

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        """Advice for a key that is right elsewhere in a spec. `guess` is the nearest here."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, node: Node, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        context = _context(info)
        if not isinstance(node, MappingNode):
            if node is None:
                return handler({})
            example = next(iter(cls.model_fields))
            raise ValueError(f'keys belong here, such as "{example}: ...", with a space after ":"')
        earlier = len(context.problems)
        given = cls._known(node, context)
        places = {name: value.place for name, value in given.items()}
        try:
            keys = handler(given)
        except ValidationError as error:
            for fault in error.errors():
                name = str(fault["loc"][0])
                place = getattr(fault["input"], "place", places[name])
                context.wrong(place, str(fault.get("ctx", {}).get("error", fault["msg"])))
                given.pop(name, None)
            keys = handler(given)
        keys._written = SourceInfo(node.place, places, len(context.problems) == earlier)
        if len(context.problems) > MOST_LISTED:
            refuse(context.problems)
        return keys

    @classmethod
    def _known(
        cls, table: MappingNode, context: ParseContext
    ) -> dict[str, ScalarNode | ListNode | MappingNode]:
        names = {fold(name): name for name in cls.model_fields}
        unknown = [word for word in table if fold(word) not in names]
        for word in unknown[: MOST_LISTED + 1]:
            context.wrong(
                word.place, f"unknown key {quoted(word)}; {cls._advice(word, table[word])}"
            )
        given = {names[fold(k)]: v for k, v in table.items() if fold(k) in names and v is not None}
        if not unknown:  # or a mistyped key would be reported twice
            for name in (name for name in cls.required if name not in given):
                context.wrong(table.place, f'"{name}" is missing or empty here; add it')
            if cls.exactly_one and len(given) != 1:
                context.wrong(table.place, f"give just one of {listing(cls.model_fields)}")
        return given

    @classmethod
    def _advice(cls, word: str, value: Node) -> str:
        if ":" in word:
            return 'put a space after the ":"'
        guess = nearest(word, cls.model_fields)
        if home := cls.home_of(word, guess):
            return home
        if guess:
            return f'did you mean "{guess}"?'
        if value is None:  # as in {title: Hello, world}
            return "if it is part of some text, put that text in quotes"
        return f"choose {listing(cls.model_fields)}"


def _context(info: ValidationInfo) -> ParseContext:
    assert isinstance(info.context, ParseContext)
    return info.context

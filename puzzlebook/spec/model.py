"""A table of the spec, which notes its mistakes and where each of its keys was written."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from puzzlebook.core.errors import MOST_LISTED, SourcePlace, refuse
from puzzlebook.core.wording import listing, quoted
from puzzlebook.spec.fields import context_of
from puzzlebook.spec.nodes import (
    ListNode,
    MappingNode,
    Node,
    ParseContext,
    ScalarNode,
    fold,
)
from puzzlebook.spec.values import nearest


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
        context = context_of(info)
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

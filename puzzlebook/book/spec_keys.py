"""The keys of the book itself."""

from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict

from puzzlebook.art.icons import BLACK_INK, COLOR
from puzzlebook.book.answer_keys import Answers
from puzzlebook.book.cover_keys import BACK_COVER_KEYS, Cover
from puzzlebook.book.entries import (
    DEFAULT_KINDS_ALONE,
    PAGES,
    Mix,
    any_group_model,
    by_group,
    change_model,
    defaults_model,
    entry_model,
    puzzle_keys,
)
from puzzlebook.book.first_names import first_names
from puzzlebook.book.font_keys import FontFile, Fonts
from puzzlebook.book.formats import FORMATS, WORKSHEET, PageFormat
from puzzlebook.book.insert_entries import Insert
from puzzlebook.book.pupil_keys import PUPILS
from puzzlebook.book.word_keys import words_model
from puzzlebook.core.geometry import INCH
from puzzlebook.core.paper import TrimSize
from puzzlebook.kinds.interface import (
    MOST_PUZZLES,
    VERSIONS,
    CommonKeys,
    FormatDefaults,
)
from puzzlebook.kinds.registry import DEFAULT_KIND
from puzzlebook.press.cover_geometry import CoverGeometry
from puzzlebook.press.printers import COLOR_STOCKS, PRINTERS, STOCKS, Printer, PrintJob
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import (
    BookTurns,
    ConvertedField,
    ScalarReader,
    Turns,
    UnreadTable,
    key,
    printed,
    table,
    word_or_keys,
)
from puzzlebook.spec.languages import LANGUAGE_NAMES, any_language
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import MappingNode, Node, ParseContext, ScalarNode, fold
from puzzlebook.spec.pupils import Pupil
from puzzlebook.spec.value_types import (
    PARAGRAPHS,
    STRING,
    Line,
    Prose,
    Switch,
    Text,
)
from puzzlebook.spec.values import AllowedWords
from puzzlebook.text.rude_words import ALWAYS_SCREENED
from puzzlebook.text.typeface import Typeface
from puzzlebook.text.words import LANGUAGES, built_in

Keys = TypeVar("Keys", bound=SpecModel)

INK = AllowedWords((BLACK_INK, COLOR), {"colour": COLOR, "black and white": BLACK_INK})
FULL_NAMES, FIRST_NAMES = "full", "first"
NAMES = AllowedWords((FULL_NAMES, FIRST_NAMES))
OF_BOOK = "book"  # of `stars`
LAYOUT = AllowedWords(tuple(FORMATS))
PRINTER = AllowedWords(
    tuple(PRINTERS), {"amazon": "kdp", "amazon kdp": "kdp", "ingram": "ingramspark"}
)
_PRINTER_NAMES = {name: printer.name for name, printer in PRINTERS.items()}


def _switched(model: type[SpecModel]) -> ConvertedField:
    """A table that may also be given as `true`, for its defaults, or `false`, for None."""
    defaults = model.model_construct()

    def as_table(given: SpecModel | bool) -> SpecModel | None:
        if isinstance(given, SpecModel):
            return given
        return defaults if given else None

    return ConvertedField(word_or_keys(Switch, model), as_table)


def _instructions(scalar: ScalarNode, context: ParseContext) -> str | bool:
    """True or false if the scalar is a switch, and otherwise its text."""
    try:
        return values.switch(scalar)
    except ValueError:
        return printed(scalar, context)


def _stars(text: str) -> str | bool:
    try:
        return OF_BOOK if fold(text) == OF_BOOK else values.switch(text)
    except ValueError:
        raise ValueError(f"give true, false or {OF_BOOK}") from None


def _changes_table(node: Node) -> Node:
    if not isinstance(node, MappingNode):
        raise ValueError("changes takes puzzle numbers with keys, as in {17: {seed: again}}")
    return node


_PuzzleNumber = Annotated[int, ScalarReader.text(values.whole(1, MOST_PUZZLES), STRING)]
_ChangesByNumber = dict[_PuzzleNumber, Annotated[object, UnreadTable(change_model)]]
_Changes = ConvertedField(Annotated[_ChangesByNumber, BeforeValidator(_changes_table)])


class BookSpec(SpecModel):
    """A puzzlebook spec."""

    model_config = ConfigDict(title="Book")
    required = ("pages",)

    pages: Annotated[tuple[CommonKeys | Mix | Insert, ...], PAGES] = key(
        "The entries, in order: puzzles, mixes, chapters, text, images and blanks.", (), "required"
    )
    version: Annotated[int, ScalarReader.text(values.version, {"enum": list(VERSIONS)})] = key(
        "The format's version, which sets some defaults. Write 2 in a new spec.",
        1,
        "1",
        label="Version of the format",
    )
    title: Text = key("A book with a title opens with a title page.", "")
    subtitle: Text = key("A line under the title.", "")
    author: Line = key("For the title page and the cover.", "")
    seed: Annotated[str, value_types.SEED] = key(
        "A whole number or any text. Another seed gives other puzzles.", "0", "0"
    )
    defaults: Annotated[SpecModel, ConvertedField(table(defaults_model))] = key(
        "Puzzle keys for every entry, but for puzzle, seed, count, language and reveal.",
        SpecModel.model_construct(),
        label="For every section",
    )
    paper: Annotated[
        TrimSize, ScalarReader.text(values.paper, value_types.suggesting(*values.PAPERS))
    ] = key(
        "letter, legal, a3, a4, a5, 6x9in or 148x210mm; landscape may follow.",
        values.PAPERS["letter"],
        "letter",
    )
    margin: Annotated[float | None, value_types.measuring("0in", "20in")] = key(
        "A length: 0.5in, 12mm, 1.5cm or 36pt.", shown="suits the paper"
    )
    answers: Annotated[Answers | None, _switched(Answers)] = key(
        "false for no answer key, or its layout, per_page, style, width and color.",
        Answers.model_construct(),
        "true",
        label="Answer key",
    )
    # Each is a node until book/changes.py has read it, and then CommonKeys.
    changes: Annotated[dict[int, Any], _Changes] = key(
        "Puzzle keys by printed number: {17: {seed: again}} replaces puzzle 17 and no other.",
        {},
        label="Changes to puzzles, by number",
    )
    stars: Annotated[str | bool, ScalarReader.text(_stars, {"enum": [True, False, OF_BOOK]})] = key(
        "Whether the difficulty is printed. book spreads one to five over this book's range.",
        True,
        "true",
    )
    text_size: Annotated[float | None, value_types.measuring("7pt", "72pt")] = key(
        "The smallest type, for large print: 18pt.", shown="suits the paper"
    )
    font: FontFile = key("A .ttf or .otf file for all text.", shown="Andika")
    fonts: Fonts = key("Fonts by their use: heading, body and fallback.", Fonts.model_construct())
    ink: Annotated[str | None, ScalarReader.choice(INK)] = key(
        "black or color, for the bundled art and the scenes.",
        shown="black; with a scene on a color stock, color",
    )
    bleed: Annotated[bool | None, ScalarReader.text(values.switch, {"type": "boolean"})] = key(
        "Whether art runs off the page.", shown="at a print shop, with a scene or background"
    )
    footer: Line = key("A line on every page. At home, a web address in it is a link.", "")
    language: Annotated[
        str,
        ScalarReader.text(
            any_language, value_types.suggesting(*LANGUAGE_NAMES) | {"x-labels": LANGUAGE_NAMES}
        ),
    ] = key("The language of the built-in words, and of the rude words to keep out.", "en", "en")
    words: Annotated[SpecModel | None, ConvertedField(table(words_model))] = key(
        "Your own text for built-in words.", label="Built-in words"
    )
    translations: Annotated[str | None, ScalarReader.text(str, value_types.TABLE_FILE)] = key(
        "A CSV or Excel file of your text in another language: see export --format text."
    )
    extends: Annotated[str | None, ScalarReader.text(str, STRING)] = key(
        "Another spec, whose book keys this one overrides."
    )
    printer: Annotated[str, ScalarReader.choice(PRINTER, **_PRINTER_NAMES)] = key(
        "home, kdp, ingramspark or lulu: whose rules the files follow.", "home", "home"
    )
    stock: Annotated[str, ScalarReader.choice(AllowedWords(STOCKS))] = key(
        "white, cream, standard-color or premium-color: the print shop's paper.", "white", "white"
    )
    sides: Annotated[str, ScalarReader.choice(AllowedWords(("double", "single")))] = key(
        "single keeps the back of each puzzle page free of puzzles.", "double", "double"
    )
    copyright: Prose = key("Text for the back of the title page.", "")
    dedication: Prose = key("Text for a page in front.", "")
    instructions: Annotated[
        str | bool, ScalarReader(_instructions, {"anyOf": [{"enum": [True, False]}, PARAGRAPHS]})
    ] = key("Your text, or true for the built-in one, with a solved example.", False, "false")
    contents: Switch = key("A contents page.", False, "false")
    belongs_to: Switch = key(
        "A page with a line for the owner's name.", False, "false", label="Owner's page"
    )
    certificate: Switch = key("A closing certificate.", False, "false")
    cover: Annotated[Cover | None, _switched(Cover)] = key(
        "true, or the cover's keys. It is written as a file of its own."
    )
    layout: Annotated[str, ScalarReader.choice(LAYOUT)] = key(
        "worksheet has no title page, and Name and Date lines on each sheet.",
        "book",
        "book; with pupils, worksheet",
    )
    pupils: Annotated[tuple[Pupil, ...], PUPILS] = key(
        "A list of names, or a CSV or Excel file. Each pupil gets puzzles of their own.",
        (),
        label="Class list",
        typed_as="pupils",
    )
    names: Annotated[str, ScalarReader.choice(NAMES)] = key(
        "full or first: what is printed of a pupil's name.", FULL_NAMES, FULL_NAMES
    )
    # Each is a node until book/groups.py has read it, and then CommonKeys by kind.
    groups: Annotated[dict[str, Any], by_group(Annotated[object, UnreadTable(any_group_model)])] = (
        key(
            "Every entry's keys for each group of pupils: {red: {difficulty: easy}}.",
            {},
            label="Settings for a group, by its name",
        )
    )

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        """Advice for a puzzle's key that stands among the book's."""
        if fold(word) in map(fold, (*BACK_COVER_KEYS, "spine", "badges")):
            return "it belongs, indented, under cover"
        meant = values.nearest(word, puzzle_keys())
        if not meant:
            return None
        if guess and fold(meant) != fold(word):
            return None  # it may as well be a mistyped key of the book
        return f'"{meant}" belongs, indented, in an entry of pages'

    @cached_property
    def sections(self) -> list[tuple[CommonKeys, ...] | Insert]:
        """The entries of `pages`, with `defaults` filled in. Those of a mix stand together."""
        return [self._filled_in(entry) for entry in self.pages]

    @cached_property
    def entries(self) -> list[CommonKeys | Insert]:
        """The same, one after another."""
        groups = (each if isinstance(each, tuple) else [each] for each in self.sections)
        return [entry for group in groups for entry in group]

    @cached_property
    def kind_names(self) -> list[str]:
        """Of the kinds that it has, in the order in which they first come."""
        names = (entry.kind_name for entry in self.entries if isinstance(entry, CommonKeys))
        return list(dict.fromkeys(names))

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        """The language's built-in words, with the spec's own in their place."""
        words = built_in(self.language) if self.language in LANGUAGES else {}
        if not self.words:
            return dict(words)
        own = {name: text for name, text in self.words if name in self.words.model_fields_set}
        return words | own

    @property
    def built_in_language(self) -> str:
        """Its own language, or English in place of one that is not built in."""
        return self.language if self.language in LANGUAGES else ALWAYS_SCREENED

    @property
    def format_defaults(self) -> FormatDefaults:
        return VERSIONS[self.version]

    @property
    def printer_rules(self) -> Printer:
        return PRINTERS[self.printer]

    @property
    def print_job(self) -> PrintJob:
        isbn = self.cover.isbn if self.cover else None
        return PrintJob(self.printer_rules, self.paper, self.stock, self.margin, isbn, self.bleeds)

    @cached_property
    def has_scene(self) -> bool:
        """Whether the spec names one anywhere. A background may yet take its place."""
        return any(any(getattr(keys, "scene", ())) for keys in self._puzzle_keys)

    @cached_property
    def has_page_art(self) -> bool:
        """Whether some puzzle stands in a scene or on a background."""
        backgrounds = (any(getattr(keys, "background", ())) for keys in self._puzzle_keys)
        return self.has_scene or any(backgrounds)

    @property
    def _puzzle_keys(self) -> list[SpecModel]:
        tables = [*self.groups.values(), *(getattr(entry, "groups", {}) for entry in self.entries)]
        of_groups = (keys for table in tables for keys in table.values())
        return [*self.entries, *self.changes.values(), *of_groups]

    @property
    def bleeds(self) -> bool:
        if self.bleed is None:
            return self.printer_rules.is_shop and self.has_page_art
        return self.bleed

    @property
    def art_ink(self) -> str | None:
        """The ink of the bundled art, or None if the book's emoji are those of the font."""
        if self.ink or not self.has_page_art:
            return self.ink
        return COLOR if self.has_scene and self.stock in COLOR_STOCKS else BLACK_INK

    @cached_property
    def typeface(self) -> Typeface:
        return self.fonts.typeface(self.font)

    @property
    def format(self) -> PageFormat:
        return WORKSHEET if self.pupils and not self.gives("layout") else FORMATS[self.layout]

    @cached_property
    def pupil_names(self) -> list[str]:
        """What each pupil is called on paper."""
        if self.names == FIRST_NAMES:
            return first_names(self.pupils)
        return [pupil.name for pupil in self.pupils]

    def cover_geometry(self, pages: int) -> CoverGeometry:
        """The cover's measurements for so many pages, unless the book gives its spine's width."""
        printer = self.printer_rules
        given = self.cover.spine if self.cover else None
        spine_width = given or (printer.spine_width(pages, self.stock) or 0) * INCH
        return CoverGeometry(self.paper, spine_width, printer.cover)

    def defaults_for(self, kind_name: str) -> CommonKeys:
        """An entry of this kind that has only the keys of `defaults`, and the book's language."""
        passed_over = () if kind_name == DEFAULT_KIND else DEFAULT_KINDS_ALONE
        keys = entry_model(kind_name).model_construct(language=self.built_in_language)
        keys = keys.overlaid(self.defaults.leaving_out(*passed_over))
        return _setting_no_count(keys) if self.format_defaults.lists_run_through_book else keys

    def _filled_in(self, entry: CommonKeys | Mix | Insert) -> tuple[CommonKeys, ...] | Insert:
        if isinstance(entry, CommonKeys):
            return (self.defaults_for(entry.kind_name).overlaid(entry),)
        if not isinstance(entry, Mix):
            return entry
        shared = _setting_no_count(entry)
        return tuple(
            self.defaults_for(own.kind_name).overlaid(shared).overlaid(own) for own in entry.mix
        )


def _setting_no_count(keys: Keys) -> Keys:
    """The keys, with lists that take turns through the whole book."""
    given = ((name, getattr(keys, name)) for name in keys.model_fields_set)
    return keys.model_copy(update={n: BookTurns(v) for n, v in given if isinstance(v, Turns)})

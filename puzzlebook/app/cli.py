"""The commands. Each parses, calls and prints, and imports only what it needs."""

import gc
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from puzzlebook import __version__
from puzzlebook.app import terminal
from puzzlebook.app.sheet_command import SheetCommand
from puzzlebook.core.errors import SpecError

if TYPE_CHECKING:
    from puzzlebook.book.loading import Source
    from puzzlebook.book.publishing import OutputPaths

LEAST_DPI, USUAL_DPI, MOST_DPI = 30, 300, 2400  # of an exported PNG
LAST_PORT = 65535
LONGEST_SEED_IN_NAME = 60  # characters of a sheet's seed that go into its file's name

app = typer.Typer(
    help="Turn a short YAML spec into a print-ready puzzle book. Try: puzzlebook new kids.yaml",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _file_name(text: str) -> Path:
    """The path of a file to write. A final slash is refused, since Path() would drop it."""
    if text.endswith(("/", os.sep)):
        raise typer.BadParameter("this is a folder; add a file's name to it")
    return Path(text)


FileOption = partial(Option, parser=_file_name, metavar="PDF")
Spec = Annotated[Path, Argument(help="The YAML spec. A bare name is also looked for in configs/.")]
Output = Annotated[Path | None, FileOption("--output", "-o", help="The file to write.")]
AnswersTo = Annotated[Path | None, FileOption(help="Put the key in its own file.")]
Report = Annotated[Path | None, FileOption(metavar="JSON", help="Also write every puzzle as data.")]
Booklet = Annotated[bool, Option("--booklet", help="Two pages to a sheet, to fold and staple.")]
FlagText = str | None


class ExportFormat(StrEnum):
    svg = "svg"
    png = "png"
    listing = "listing"
    text = "text"


def main() -> None:
    terminal.tolerate_any_console()
    app(prog_name="puzzlebook")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause garbage collection: imports and puzzles make millions of objects, and no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or they would all be walked at once, and again at exit
        gc.enable()


def _print_version(wanted: bool) -> None:
    if wanted:
        terminal.say(f"puzzlebook {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
@_collector_paused()
def build(
    spec: Spec,
    output: Output = None,
    report: Report = None,
    answers_to: AnswersTo = None,
    booklet: Booklet = False,
) -> None:
    """Write a spec's book to output/NAME.pdf, and its cover beside it."""
    from puzzlebook.book.loading import locate
    from puzzlebook.book.publishing import OutputPaths

    path = locate(spec)
    _build(path, OutputPaths.of(path.stem, output, answers_to, report), booklet)


@app.command()
def new(
    file: Annotated[
        Path | None, Argument(help="The spec or scene to create. It must not exist yet.")
    ] = None,
    template: Annotated[str, Option(help="One of: puzzlebook list templates.")] = "kids",
    scene: Annotated[
        FlagText, Option(help="Copy a scene to edit instead: puzzlebook list scenes.")
    ] = None,
) -> None:
    """Start a spec from an example, with a fresh seed. Or start a scene of your own."""
    from puzzlebook.app.starter_specs import new_scene, new_spec

    with terminal.reporting([]):
        if scene:
            written = new_scene(file, scene)
            advice = f"edit it, and name it in a spec with scene: {written[0].name}"
        elif file:
            written, advice = (
                new_spec(file, template),
                f"puzzlebook build {_as_argument(str(file))}",
            )
        else:
            raise typer.BadParameter("name the spec to create, as in kids.yaml", param_hint="FILE")
    terminal.say(*(f"Wrote {path}" for path in written), f"Next: {advice}")


@app.command(cls=SheetCommand)
@_collector_paused()
def sheet(
    context: typer.Context,
    difficulty: Annotated[
        FlagText, Option(help="beginner to expert, or a ramp: easy..hard.")
    ] = None,
    count: Annotated[FlagText, Option(help="How many puzzles.")] = None,
    per_page: Annotated[FlagText, Option(help="1, 2, 4, 6 or 9 to a page.")] = None,
    paper: Annotated[FlagText, Option(help="letter, a4, ...")] = None,
    title: Annotated[FlagText, Option(help="Printed on each sheet.")] = None,
    scene: Annotated[FlagText, Option(help="See: puzzlebook list scenes.")] = None,
    ink: Annotated[FlagText, Option(help="black or color, for the scene and pictures.")] = None,
    footer: Annotated[FlagText, Option(help="A line at the foot of each page.")] = None,
    language: Annotated[FlagText, Option(help="en, es, fr, de, ...")] = None,
    pupils: Annotated[
        FlagText, Option(metavar="FILE", help="A class list, CSV or Excel: a sheet each.")
    ] = None,
    names: Annotated[FlagText, Option(help="full or first, for the class list's.")] = None,
    seed: Annotated[
        FlagText,
        Option(help="Repeats the puzzles of an earlier run. Begin your own with v2:, as in v2:7."),
    ] = None,
    answers: Annotated[bool, Option(help="Whether there is an answer key.")] = True,
    answers_layout: Annotated[FlagText, Option(help="table gives a row to each pupil.")] = None,
    output: Output = None,
    report: Report = None,
    answers_to: AnswersTo = None,
    booklet: Booklet = False,
) -> None:
    """Make a worksheet without a spec. Every run gives new puzzles."""
    from puzzlebook.app.sheet_flags import sheet_spec
    from puzzlebook.app.starter_specs import fresh_seed
    from puzzlebook.book.publishing import OutputPaths
    from puzzlebook.spec.values import LATEST_VERSION

    seed = seed or f"v{LATEST_VERSION}:{fresh_seed()}"
    name = "sheet-" + re.sub(r"[^\w-]+", "-", seed)[:LONGEST_SEED_IN_NAME]
    kind_flags = context.obj  # left there by SheetCommand
    spec = sheet_spec(context.params | kind_flags | {"seed": seed})
    _build(spec, OutputPaths.of(name, output, answers_to, report), booklet)
    terminal.say(f"To get these puzzles again, add: --seed {_as_argument(seed)}")


@app.command()
def check(
    specs: Annotated[list[Path], Argument(metavar="SPEC...", help="One spec, or several volumes.")],
    pdf: Annotated[Path | None, Option(help="Check this file, not a fresh build.")] = None,
) -> None:
    """Hold a book against its printer's rules, and prove its puzzles and key from the pixels."""
    from puzzlebook.book import checking
    from puzzlebook.book.building import build_book
    from puzzlebook.book.loading import locate
    from puzzlebook.spec.nodes import ParseContext

    if pdf and len(specs) > 1:
        raise typer.BadParameter("it goes with one spec", param_hint="--pdf")
    if any(spec.suffix.lower() == ".pdf" for spec in specs):
        raise typer.BadParameter("name the spec, and the PDF after --pdf", param_hint="SPEC")
    context = ParseContext()
    with terminal.reporting(context.warnings):
        volumes = [(str(path), build_book(path, context.anew())) for path in map(locate, specs)]
        check_one = partial(checking.check, pdf=pdf, processors=os.cpu_count() or 1)
        faults = [fault for name, built in volumes for fault in check_one(built, name)]
        faults += checking.shared_puzzles(volumes)
        if faults:
            raise SpecError(*faults)
    for name, built in volumes:
        terminal.say(checking.verdict(built, name, pdf))


@app.command()
def export(
    spec: Spec,
    file_format: Annotated[
        ExportFormat, Option("--format", case_sensitive=False, help="What to write.")
    ] = ExportFormat.svg,
    dpi: Annotated[
        int, Option(min=LEAST_DPI, max=MOST_DPI, help="The resolution of a PNG.")
    ] = USUAL_DPI,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FOLDER", help="By default output/NAME.")
    ] = None,
) -> None:
    """Write each puzzle and answer as a picture, or pictures for a shop, or text to translate."""
    from puzzlebook.app.exports import EXPORTS, Export
    from puzzlebook.book.loading import locate
    from puzzlebook.book.publishing import OUTPUT
    from puzzlebook.spec.nodes import ParseContext

    path, context = locate(spec), ParseContext()
    with terminal.reporting(context.warnings):
        written = EXPORTS[file_format](Export(path, output or OUTPUT / path.stem, dpi, context))
    terminal.say(f"Wrote {written}")


@app.command()
def preview(
    spec: Annotated[Path | None, Argument(help="Leave it out for a form instead.")] = None,
    port: Annotated[
        int | None,
        Option(min=0, max=LAST_PORT, help="By default a free one, and for the form 8642."),
    ] = None,
    browser: Annotated[bool, Option(help="Whether to open the page.")] = True,
) -> None:
    """See a spec's pages in the browser as you edit it, or make a book in a form."""
    from puzzlebook.app.preview.server import serve
    from puzzlebook.book.loading import locate

    with terminal.reporting([]), suppress(KeyboardInterrupt):
        serve(locate(spec) if spec else None, port, browser, terminal.say)


@app.command("list")
def list_choices(
    what: Annotated[str | None, Argument(help="One kind, such as shapes or themes.")] = None,
) -> None:
    """Show what can be chosen."""
    from puzzlebook.app.starter_specs import template_names
    from puzzlebook.book.choice_lists import choices

    groups = choices() | {"templates": dict.fromkeys(template_names(), "")}
    if what:
        terminal.show_with_notes(groups[_group_named(what, tuple(groups))])
    else:
        for group, notes in groups.items():
            terminal.show_names(group, notes)


@app.command()
def schema() -> None:
    """Print the spec's JSON Schema, with which editors complete and explain keys."""
    from puzzlebook.book.schema import json_schema

    terminal.say(*json.dumps(json_schema(), indent=2).splitlines())


def _group_named(word: str, groups: tuple[str, ...]) -> str:
    """The group of choices that a word means, in the plural or the singular."""
    from puzzlebook.spec.values import AllowedWords

    singulars = {re.sub("ies$", "y", group).removesuffix("s"): group for group in groups}
    try:
        return AllowedWords(groups, singulars | {"levels": "difficulties"})(word)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="WHAT") from None


def _as_argument(text: str) -> str:
    """The text as it would be typed in a command: in quotes if it has a space."""
    return f'"{text}"' if " " in text else text


def _build(source: "Source", targets: "OutputPaths", booklet: bool) -> None:
    """Build a book, write its files and say what was written."""
    from puzzlebook.book.building import build_book
    from puzzlebook.book.publishing import publish
    from puzzlebook.book.summary import summary
    from puzzlebook.spec.nodes import ParseContext

    context = ParseContext()
    with terminal.reporting(context.warnings):
        built = build_book(
            source,
            context,
            key_apart=bool(targets.key),
            booklet=booklet,
            progress=terminal.progress,
        )
        publish(built, targets)
    terminal.say(*summary(built, targets))

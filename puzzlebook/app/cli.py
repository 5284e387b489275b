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
from puzzlebook.core.wording import counted, quoted

if TYPE_CHECKING:
    from puzzlebook.book.loading import Source
    from puzzlebook.book.publishing import OutputPaths

app = typer.Typer(
    help="Turn a short YAML spec into a print-ready maze book. Try: puzzlebook new kids.yaml",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _file_name(text: str) -> Path:
    """Path() drops a final slash, and would make a file of the folder that was meant."""
    if text.endswith(("/", os.sep)):
        raise typer.BadParameter("this is a folder; add a file's name to it")
    return Path(text)


FileOption = partial(Option, parser=_file_name, metavar="PDF")
Spec = Annotated[Path, Argument(help="The YAML spec. A bare name is also looked for in configs/.")]
Output = Annotated[Path | None, FileOption("--output", "-o", help="The file to write.")]
AnswersTo = Annotated[Path | None, FileOption(help="Put the key in its own file.")]
Report = Annotated[Path | None, FileOption(metavar="JSON", help="Also write every maze as data.")]
Booklet = Annotated[bool, Option("--booklet", help="Two pages to a sheet, to fold and staple.")]
FlagText = str | None


class Format(StrEnum):
    svg = "svg"
    png = "png"


def main() -> None:
    terminal.tolerate_any_console()
    app(prog_name="puzzlebook")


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
    file: Annotated[Path, Argument(help="The spec to create. It must not exist yet.")],
    template: Annotated[str, Option(help="One of: puzzlebook list templates.")] = "kids",
) -> None:
    """Start a spec from an example, with a fresh seed."""
    from puzzlebook.app.templates import new_spec

    with terminal.reporting([]):
        written = new_spec(file, template)
    name = quoted(file) if " " in str(file) else file
    terminal.say(*(f"Wrote {path}" for path in written), f"Next: puzzlebook build {name}")


@app.command(cls=SheetCommand)
def sheet(
    context: typer.Context,
    difficulty: Annotated[
        FlagText, Option(help="beginner to expert, or a ramp: easy..hard.")
    ] = None,
    count: Annotated[FlagText, Option(help="How many mazes.")] = None,
    per_page: Annotated[FlagText, Option(help="1, 2, 4, 6 or 9 to a page.")] = None,
    paper: Annotated[FlagText, Option(help="letter, a4, ...")] = None,
    title: Annotated[FlagText, Option(help="Printed on each sheet.")] = None,
    language: Annotated[FlagText, Option(help="en, es, fr, de, ...")] = None,
    pupils: Annotated[FlagText, Option(metavar="CSV", help="A class list: a sheet each.")] = None,
    seed: Annotated[FlagText, Option(help="Repeats the mazes of an earlier run.")] = None,
    answers: Annotated[bool, Option(help="Whether there is an answer key.")] = True,
    output: Output = None,
    report: Report = None,
    answers_to: AnswersTo = None,
    booklet: Booklet = False,
) -> None:
    """Make a worksheet without a spec. Every run gives new mazes."""
    from puzzlebook.app.sheet_flags import sheet_spec
    from puzzlebook.app.templates import fresh_seed
    from puzzlebook.book.publishing import OutputPaths

    seed = seed or str(fresh_seed())
    name = "sheet-" + re.sub(r"[^\w-]+", "-", seed)[:60]
    _build(
        sheet_spec(context.params | context.obj | {"seed": seed}),
        OutputPaths.of(name, output, answers_to, report),
        booklet,
    )
    terminal.say(f"To get these mazes again, add: --seed {quoted(seed) if ' ' in seed else seed}")


@app.command()
def check(
    specs: Annotated[list[Path], Argument(metavar="SPEC...", help="One spec, or several volumes.")],
    pdf: Annotated[Path | None, Option(help="Check this file, not a fresh build.")] = None,
) -> None:
    """Hold a book against its printer's rules, and prove its mazes and key from the pixels."""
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
        faults = [fault for name, built in volumes for fault in checking.check(built, name, pdf)]
        if faults := faults + list(checking.shared_puzzles(volumes)):
            raise SpecError(*faults)
        if pdf:
            context.warnings += checking.stale_text(volumes[0][1], pdf)
    for name, built in volumes:
        terminal.say(checking.verdict(built, name, pdf))


@app.command()
def export(
    spec: Spec,
    kind: Annotated[
        Format, Option("--format", case_sensitive=False, help="The files' type.")
    ] = Format.svg,
    dpi: Annotated[int, Option(min=30, max=2400, help="The resolution of a PNG.")] = 300,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FOLDER", help="By default output/NAME.")
    ] = None,
) -> None:
    """Write each maze and answer as a picture of its own."""
    from puzzlebook.book.building import build_book
    from puzzlebook.book.exporting import exported, leftovers
    from puzzlebook.book.loading import locate
    from puzzlebook.book.publishing import OUTPUT
    from puzzlebook.core.disk import write_all
    from puzzlebook.spec.nodes import ParseContext

    path, context = locate(spec), ParseContext()
    folder = output or OUTPUT / path.stem
    with terminal.reporting(context.warnings):
        built = build_book(path, context, progress=terminal.progress)
        files = write_all(exported(built, kind, dpi, folder), built.inputs)
        context.warnings += leftovers(folder, kind, files)
    terminal.say(f"Wrote {counted(len(files), f'{kind.upper()} file')} to {folder}")


@app.command()
def preview(
    spec: Annotated[Path | None, Argument(help="Leave it out for a form instead.")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="By default any free one.")] = 0,
    browser: Annotated[bool, Option(help="Whether to open the page.")] = True,
) -> None:
    """See a spec's pages in the browser as you edit it, or make mazes from a form."""
    from puzzlebook.app.preview.server import serve
    from puzzlebook.book.loading import locate

    with terminal.reporting([]), suppress(KeyboardInterrupt):
        serve(spec and locate(spec), port, browser, terminal.say)


@app.command("list")
def list_choices(
    what: Annotated[str | None, Argument(help="One kind, such as shapes or themes.")] = None,
) -> None:
    """Show what can be chosen."""
    from puzzlebook.app.templates import template_names
    from puzzlebook.book.choices import choices
    from puzzlebook.spec.values import Choice

    kinds = choices() | {"templates": dict.fromkeys(template_names(), "")}
    singular = {re.sub("ies$", "y", kind).removesuffix("s"): kind for kind in kinds}
    try:
        wanted = (
            [Choice(tuple(kinds), singular | {"levels": "difficulties"})(what)] if what else kinds
        )
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="WHAT") from None
    for kind in wanted:
        terminal.show_choices(kind, kinds[kind], in_full=bool(what))


@app.command()
def schema() -> None:
    """Print the spec's JSON Schema, with which editors complete and explain keys."""
    from puzzlebook.book.schema import json_schema

    terminal.say(*json.dumps(json_schema(), indent=2).splitlines())


def _build(source: "Source", targets: "OutputPaths", booklet: bool) -> None:
    from puzzlebook.book.building import build_book
    from puzzlebook.book.publishing import publish
    from puzzlebook.book.summary import summary
    from puzzlebook.spec.nodes import ParseContext

    context = ParseContext()
    with terminal.reporting(context.warnings), _collector_paused():
        built = build_book(source, context, bool(targets.key), booklet, terminal.progress)
        publish(built, targets)
    terminal.say(*summary(built, targets))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large grid is millions of small tuples, and none of them is garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or they would all be walked at once, and again at exit
        gc.enable()

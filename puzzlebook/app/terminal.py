"""What the commands print. Users' text goes out as plain text, never as markup."""

import io
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import typer

from puzzlebook.core.errors import MOST_LISTED, Problem, SpecError
from puzzlebook.core.wording import counted, printable

T = TypeVar("T")

EXIT_MISTAKE, EXIT_INTERRUPTED = 1, 130  # the second is what shells give for Ctrl-C
LONGEST_LINE = 100  # characters


def tolerate_any_console() -> None:
    """Have characters that the console cannot show printed as escapes, not raise an error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line), flush=True)


def _complain(message: object) -> None:
    print(message, file=sys.stderr)


@contextmanager
def reporting(warnings: list[Problem]) -> Iterator[None]:
    """Print the warnings gathered meanwhile, and any mistakes, which end the command."""
    failure: object = None
    try:
        yield
    except SpecError as error:
        failure = error
    except KeyboardInterrupt:
        failure = "Stopped. No file was left half written."
    for warning in warnings[:MOST_LISTED]:
        _complain(Problem(warning.place, f"warning: {warning.message}"))
    if unlisted := len(warnings[MOST_LISTED:]):
        _complain(f"... and {counted(unlisted, 'more warning')}")
    if failure:
        _complain(failure)
        raise typer.Exit(EXIT_MISTAKE if isinstance(failure, SpecError) else EXIT_INTERRUPTED)


def progress(steps: Sequence[T], label: str) -> Iterable[T]:
    """The steps, with a progress bar if there is a terminal to show it."""
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, label, console=Console(stderr=True), transient=True)


def show_with_notes(notes: dict[str, str]) -> None:
    """Print a line for each name, with its note in a second column."""
    width = max(map(len, notes))
    say(*(f"{name:{width}}  {note}".rstrip() for name, note in notes.items()))


def show_names(group: str, names: Iterable[str]) -> None:
    """Print a group's names as one paragraph, wrapped to the terminal."""
    width = min(LONGEST_LINE, shutil.get_terminal_size().columns)
    line = f"{group}: {', '.join(names)}"
    say(*textwrap.wrap(line, width, subsequent_indent="  ", break_on_hyphens=False))

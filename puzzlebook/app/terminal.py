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
from puzzlebook.core.wording import printable

T = TypeVar("T")


def tolerate_any_console() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line), flush=True)


def complain(lines: Iterable[object]) -> None:
    for line in lines:
        print(line, file=sys.stderr)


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
    complain(Problem(w.place, f"warning: {w.message}") for w in warnings[:MOST_LISTED])
    if failure:
        complain([failure])
        raise typer.Exit(1 if isinstance(failure, SpecError) else 130)


def progress(jobs: Sequence[T]) -> Iterable[T]:
    if not sys.stderr.isatty():
        return jobs
    from rich.console import Console
    from rich.progress import track

    return track(jobs, "Making mazes", console=Console(stderr=True), transient=True)


def show_choices(kind: str, notes: dict[str, str], in_full: bool) -> None:
    if in_full:
        width = max(map(len, notes))
        say(*(f"{name:{width}}  {note}".rstrip() for name, note in notes.items()))
    else:
        width = min(100, shutil.get_terminal_size().columns)
        line = f"{kind}: {', '.join(notes)}"
        say(*textwrap.wrap(line, width, subsequent_indent="  ", break_on_hyphens=False))

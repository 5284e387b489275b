"""Each maze and answer as a picture of its own, for laying out in another program."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from puzzlebook.book.building import BuiltBook
from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.canvas.svg import to_svg
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import first_few
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer, Slot

PADDING = 4
MOST_PIXELS = 200_000_000


def exported(built: BuiltBook, kind: str, dpi: int, folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Each is sized for the puzzle's place in the book. A class set is numbered right through."""
    book, placements = built.book, built.interior.placements_of(is_answer=False)
    options, digits = (
        PdfOptions(book.printer_rules.space(book.stock)),
        max(3, len(str(len(placements)))),
    )
    for number, (plan, renderer) in enumerate(built.renderers.items(), 1):
        for name in ("maze", "answer") if plan.has_route else ("maze",):
            path = folder / f"{name}-{number:0{digits}}.{kind}"
            drawing = picture_of(renderer, placements[plan].slot, solved=name == "answer")
            if kind == "svg":
                yield path, to_svg(drawing, plan.title)
            elif drawing.width * drawing.height * (dpi / INCH) ** 2 > MOST_PIXELS:
                raise SpecError.at(
                    SourcePlace("--dpi"), "this is over the limit of 200 megapixels; lower it"
                )
            else:
                yield path, to_png(to_pdf([drawing], options), 1, dpi)


def leftovers(folder: Path, kind: str, written: tuple[Path, ...]) -> Iterator[Problem]:
    """An earlier export's answer could be laid out beside a new maze."""
    found = {path for name in ("maze", "answer") for path in folder.glob(f"{name}-[0-9]*.{kind}")}
    if stale := sorted(found - set(written)):
        names = first_few([path.name for path in stale])
        yield Problem(
            SourcePlace(str(folder)), f"remove what is left from an earlier export: {names}"
        )


def picture_of(renderer: MazeRenderer, slot: Slot, solved: bool) -> Drawing:
    """A lesson's answer needs the key's own strip, with the word or the count."""
    is_key = solved and slot.plan.params.lesson is not None
    figure = renderer.draw(replace(slot, is_answer=is_key), solved)
    box = figure.bounds.inset(-PADDING)
    return Drawing(box.width, box.height, (Group(figure.marks, (-box.left, -box.bottom)),))

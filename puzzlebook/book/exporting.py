"""Each maze and answer as a picture of its own, for laying out in another program."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from puzzlebook.book.building import Edition
from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.canvas.pdf import Options, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.canvas.svg import to_svg
from puzzlebook.core.errors import Place, Problem, SpecError, first_few
from puzzlebook.core.geometry import INCH
from puzzlebook.kinds.maze.drawing.renderer import Scene, Stage

PADDING = 4
MOST_PIXELS = 200_000_000


def exported(edition: Edition, kind: str, dpi: int, folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Each is sized for the puzzle's place in the book. A class set is numbered right through."""
    book, spots = edition.book, edition.interior.spots_of(is_answer=False)
    options, digits = Options(book.press.space(book.stock)), max(3, len(str(len(spots))))
    for number, (order, scene) in enumerate(edition.scenes.items(), 1):
        for name in ("maze", "answer") if order.has_route else ("maze",):
            path = folder / f"{name}-{number:0{digits}}.{kind}"
            drawing = picture_of(scene, spots[order].stage, solved=name == "answer")
            if kind == "svg":
                yield path, to_svg(drawing, order.title)
            elif drawing.width * drawing.height * (dpi / INCH) ** 2 > MOST_PIXELS:
                raise SpecError.at(
                    Place("--dpi"), "this is over the limit of 200 megapixels; lower it"
                )
            else:
                yield path, to_png(to_pdf([drawing], options), 1, dpi)


def leftovers(folder: Path, kind: str, written: tuple[Path, ...]) -> Iterator[Problem]:
    """An earlier export's answer could be laid out beside a new maze."""
    found = {path for name in ("maze", "answer") for path in folder.glob(f"{name}-[0-9]*.{kind}")}
    if stale := sorted(found - set(written)):
        names = first_few([path.name for path in stale])
        yield Problem(Place(str(folder)), f"remove what is left from an earlier export: {names}")


def picture_of(scene: Scene, stage: Stage, solved: bool) -> Drawing:
    """A lesson's answer needs the key's own strip, with the word or the count."""
    is_key = solved and stage.order.recipe.lesson is not None
    figure = scene.draw(replace(stage, is_answer=is_key), solved)
    box = figure.bounds.inset(-PADDING)
    return Drawing(box.width, box.height, (Group(figure.marks, (-box.left, -box.bottom)),))

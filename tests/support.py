"""What many tests do: turn a little spec into puzzles, a book or its mistakes."""

import io
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from puzzlebook import SpecError
from puzzlebook.app.cli import app
from puzzlebook.book.building import build_book
from puzzlebook.book.generating import make_puzzles
from puzzlebook.book.loading import load
from puzzlebook.book.planning import plan_copies, plans_of
from puzzlebook.book.report import make_report
from puzzlebook.spec.nodes import ParseContext

ROOT = Path(__file__).parent.parent
CONFIGS = sorted((ROOT / "configs").glob("*.yaml"))
GRIDS = ("square", "hex", "triangle", "circle", "octagon")
ISBN = "9780306406157"
QUIZ = [{"ask": f"{n} × 7", "answer": 7 * n, "wrong": [7 * n + 1]} for n in (3, 6, 9)]
LESSONS = [{"spell": "WINDOW"}, {"count_by": 5}, {"collect": "🍬"}, {"quiz": QUIZ}]


def mazes_in(puzzles):
    """Each maze with its ends, route and labels, and also its `plan` and `params`."""
    return [
        SimpleNamespace(plan=plan, params=plan.settings.params, **vars(puzzle.renderer.solved))
        for plan, puzzle in puzzles.items()
    ]


def puzzles_of(*entries, **book):
    spec = load({"pages": entries, **book}, ParseContext())
    puzzles, failures = make_puzzles(plans_of(*plan_copies(spec, {})))
    assert not failures
    return mazes_in(puzzles)


def fingerprints(*entries, **book):
    return [puzzle.maze.fingerprint for puzzle in puzzles_of(*entries, **book)]


def built_book(*entries, **book):
    return build_book({"pages": entries, **book}, ParseContext())


def drawn_puzzles(built):
    placements = built.interior.placements_of(is_answer=False)
    return [built.puzzles[plan].draw(placed.slot) for plan, placed in placements.items()]


def warnings_of(*entries, **book):
    context = ParseContext()
    build_book({"pages": entries, **book}, context)
    return [str(warning) for warning in context.warnings]


def saved(text, name="book.yaml"):
    """In the test's own folder, which conftest.py makes the current one."""
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def mistakes(spec):
    with pytest.raises(SpecError) as caught:
        build_book(spec if isinstance(spec, dict) else saved(spec), ParseContext())
    return str(caught.value).splitlines()


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def rendered(pdf, page, scale=1):
    return pypdfium2.PdfDocument(pdf)[page - 1].render(scale).to_pil().convert("RGB")


def picture(name, *ellipses, size=(400, 400), ground="white", ink="black"):
    image = Image.new("RGBA" if ground is None else "RGB", size, ground)
    for box in ellipses:
        ImageDraw.Draw(image).ellipse(box, fill=ink)
    image.save(name)
    return name


def opened(data):
    return Image.open(io.BytesIO(data))


def reached(passages, start):
    """Steps from the start to each cell that it leads to, found without the product's solver."""
    near = defaultdict(list)
    for a, b in passages:
        near[a].append(b)
        near[b].append(a)
    steps, queue = {start: 0}, [start]
    for cell in queue:
        fresh = [other for other in near[cell] if other not in steps]
        steps |= dict.fromkeys(fresh, steps[cell] + 1)
        queue += fresh
    return steps


def reported(*entries, **book):
    """The puzzles of a book's report."""
    return make_report(built_book(*entries, **book))["puzzles"]

import ast
import subprocess
import sys

import puzzlebook
from tests.support import ROOT

PACKAGE = ROOT / "puzzlebook"
FLOW = """geometry colors problems printers jacket ean assets mazes spec puzzles drawing layout
writers checks edition report publishing exporting checking templates worksheet preview api
terminal __init__ cli __main__""".split()  # noqa: SIM905
KNOWS_NOTHING_OF = {
    "mazes": ["yaml", "reportlab", "puzzlebook.printers"],
    "drawing": ["reportlab"],
    "layout": ["reportlab", "puzzlebook.mazes.algorithms", "puzzlebook.puzzles.choosing"],
    "writers": ["puzzlebook.mazes", "puzzlebook.puzzles", "puzzlebook.layout"],
    "checks": ["puzzlebook.layout", "puzzlebook.drawing", "puzzlebook.writers"],
    "preview": ["puzzlebook.mazes"],
}


def imports():
    """Each step of the flow with a module that it imports."""
    for path in PACKAGE.rglob("*.py"):
        step = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((step, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((step, f"{node.module}.{alias.name}") for alias in node.names)


def test_imports_follow_the_flow():
    own = [(step, name.split(".")[1]) for step, name in imports() if name.startswith("puzzlebook.")]
    later = {(a, b) for a, b in own if b != "__version__" and FLOW.index(b) > FLOW.index(a)}
    assert len(own) > 100
    assert later == set()


def test_each_step_minds_its_own_business():
    nosy = {
        (s, name) for s, name in imports() if name.startswith(tuple(KNOWS_NOTHING_OF.get(s, ())))
    }
    assert nosy == set()


def test_only_the_writers_use_the_canvas():
    assert {step for step, name in imports() if name.startswith("reportlab.pdfgen")} == {"writers"}


def test_the_public_names():
    assert puzzlebook.__all__ == ["Result", "SpecError", "__version__", "build"]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "puzzlebook", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr
    assert [
        name for name in ("reportlab", "pdfium", "flask", "pydantic") if name in done.stderr
    ] == []

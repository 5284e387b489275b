import ast
import subprocess
import sys

import puzzlebook
from tests.support import ROOT

PACKAGE = ROOT / "puzzlebook"


def imports():
    """Each step of the flow with a module that it imports."""
    for path in PACKAGE.rglob("*.py"):
        step = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((step, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((step, f"{node.module}.{alias.name}") for alias in node.names)


def test_only_the_canvas_draws_with_reportlab():
    assert {step for step, name in imports() if name.startswith("reportlab.pdfgen")} == {"canvas"}


def test_the_public_names():
    assert puzzlebook.__all__ == ["Result", "SpecError", "__version__", "build"]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "puzzlebook", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr
    assert [
        name for name in ("reportlab", "pdfium", "flask", "pydantic") if name in done.stderr
    ] == []

"""The rules of docs/architecture.md."""

import ast
import re
import subprocess
import sys

import pytest

import puzzlebook
from tests.support import ROOT

PACKAGE = ROOT / "puzzlebook"
LAYERS = ["core", "text", "canvas", "spec", "art", "kinds", "press", "book", "app"]
MAZE_WORDS = re.compile(r"(?<![a-z])(maze|corridor|route|wall|carve)s?(?![a-z])")
LIBRARIES = {"reportlab", "yaml", "pydantic", "pypdf", "pypdfium2", "flask", "typer", "rich"}
LIBRARIES |= {"python_calamine", "svgelements"}

# Each module's syntax tree, by its path below the package: ("kinds", "maze", "params").
TREES = {
    path.relative_to(PACKAGE).with_suffix("").parts: ast.parse(path.read_bytes())
    for layer in LAYERS
    for path in (PACKAGE / layer).rglob("*.py")
}


def imports():
    """Each module with each dotted name that it imports, at its top or inside a function."""
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, "a relative import would escape these tests"
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def own_imports():
    for module, name in imports():
        package, *path = name.split(".")
        if package == "puzzlebook" and path != ["__version__"]:
            yield module, tuple(path)


def identifiers(tree):
    """The names of variables, attributes, arguments, functions and classes, in snake case."""
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg", "name"):
            if isinstance(name := getattr(node, field, None), str):
                yield re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def libraries_loaded_by(*prefixes):
    """By importing all the modules below these paths, in a Python of their own."""
    modules = [m for m in TREES if "/".join(m).startswith(prefixes) and m[-1] != "__init__"]
    assert modules
    names = ", ".join(".".join(("puzzlebook", *module)) for module in modules)
    code = f"import sys, {names}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return LIBRARIES & set(done.stdout.split())


def test_every_module_is_in_a_layer():
    found = {path.name for path in PACKAGE.iterdir()} - {"__pycache__", "py.typed"}
    assert found == {*LAYERS, "__init__.py", "__main__.py"}


def test_imports_only_go_down_the_layers():
    rank = LAYERS.index
    assert [(m, used) for m, used in own_imports() if rank(used[0]) > rank(m[0])] == []


def test_the_rest_sees_only_the_interface_and_the_list_of_kinds():
    seen = {used[1:-1] for m, used in own_imports() if used[0] == "kinds" != m[0]}
    assert seen == {("interface",), ("registry",)}


def test_no_kind_knows_another():
    for module, used in own_imports():
        if module[0] == used[0] == "kinds" and module[1] != "registry":
            assert used[1] in (module[1], "interface", "shared"), (module, used)


def test_only_the_maze_has_names_for_its_parts():
    for module, tree in TREES.items():
        if module[:2] not in (("kinds", "maze"), ("kinds", "registry")):
            assert [name for name in identifiers(tree) if MAZE_WORDS.search(name)] == [], module


@pytest.mark.parametrize(
    ("prefixes", "libraries"),
    [
        (("core", "art/bundle", "kinds/maze/engine", "kinds/shared/silhouettes"), set()),
        (("text",), {"reportlab"}),
        (("book/building", "book/publishing"), {"reportlab", "yaml", "pydantic"}),
    ],
)
def test_no_library_is_loaded_on_the_side(prefixes, libraries):
    assert libraries_loaded_by(*prefixes) == libraries


def test_only_the_canvas_draws_with_reportlab():
    assert {m[0] for m, name in imports() if name.startswith("reportlab.pdfgen")} == {"canvas"}


def test_the_public_names():
    assert puzzlebook.__all__ == ["Result", "SpecError", "__version__", "build"]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "puzzlebook", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr
    assert [
        name for name in ("reportlab", "pdfium", "flask", "pydantic") if name in done.stderr
    ] == []

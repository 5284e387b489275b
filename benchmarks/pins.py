"""Change one figure of the package at a time, and list the changes that no pin notices.

Run as: python -m benchmarks.pins puzzlebook/kinds/maze/sizes.py puzzlebook/core/rng.py:14-17

A survivor costs a run of every case, so narrow a first pass with --cases. Needs os.fork.
"""

import argparse
import ast
import contextlib
import importlib
import importlib.util
import os
import re
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
NUDGE = 0.1  # the share by which a figure grows; a whole number grows by at least 1
PATIENCE, GRACE = 4, 1  # a case is endless after so many times its usual seconds, and so many more
WORDING = (ast.Expr, ast.Raise, ast.JoinedStr)  # docstrings and messages are right inside these


class Mutant(NamedTuple):
    path: Path
    literal: ast.Constant
    value: object

    def __str__(self):
        place = f"{self.path}:{self.literal.lineno}:{self.literal.col_offset + 1}"
        return f"{place} {self.literal.value!r} -> {self.value!r}"


def changed(value):
    """A somewhat larger number or a shorter string. None for what is neither figure nor name."""
    if type(value) is int:
        return value + max(1, round(value * NUDGE))
    if type(value) is float:
        return value * (1 + NUDGE) or NUDGE
    if type(value) is str and len(value) > 1 and " " not in value:
        return value[:-1]
    return None


def literals(source):
    """In reading order, without docstrings, messages and quoted return types."""
    nodes = list(ast.walk(ast.parse(source)))
    return_types = {node.returns for node in nodes if isinstance(node, ast.FunctionDef)}
    parents = (node for node in nodes if not isinstance(node, WORDING))
    children = (child for parent in parents for child in ast.iter_child_nodes(parent))
    found = {child for child in children if isinstance(child, ast.Constant)}
    return sorted(found - return_types, key=lambda node: (node.lineno, node.col_offset))


def mutants_of(target):
    """The target is FILE, FILE:LINE or FILE:FIRST-LAST."""
    name, _, lines = target.partition(":")
    first, _, last = lines.partition("-")
    wanted = range(int(first or 1), int(last or first or sys.maxsize) + 1)
    path = Path(name).resolve().relative_to(ROOT)
    for literal in literals((ROOT / path).read_bytes()):
        if literal.lineno in wanted and (value := changed(literal.value)) is not None:
            yield Mutant(path, literal, value)


def mutated(source, mutant):
    lines, literal = source.splitlines(keepends=True), mutant.literal
    before = lines[literal.lineno - 1][: literal.col_offset]
    after = lines[literal.end_lineno - 1][literal.end_col_offset :]
    lines[literal.lineno - 1 : literal.end_lineno] = [before + repr(mutant.value).encode() + after]
    return b"".join(lines)


def forget(path):
    """Unload the file's module and all that finished loading later, which may have imported it."""
    names = [name for name in sys.modules if name.startswith("puzzlebook.")]
    for name in reversed(names[names.index(".".join(path.with_suffix("").parts)) :]):
        package, _, module = name.rpartition(".")
        vars(sys.modules[package]).pop(module, None)
        del sys.modules[name]


def seconds_for(pins, name):
    """Raises AssertionError if the case fails."""
    began = time.perf_counter()
    pins.check(name)
    return time.perf_counter() - began


def run_cases(pins, order, seconds, pipe):
    """Write each case's name before running it, and an empty name once all have passed."""
    with contextlib.suppress(BaseException):
        for name in order:
            print(name, file=pipe, flush=True)
            signal.setitimer(signal.ITIMER_REAL, PATIENCE * seconds[name] + GRACE)
            pins.check(name)
        print(file=pipe, flush=True)


def first_failure(path, pins, order, seconds):
    """The case that fails or hangs once the file is loaded afresh in a child process, or ""."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        sys.dont_write_bytecode = True
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
        forget(path)
        run_cases(pins, order, seconds, os.fdopen(writer, "w"))
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        names = pipe.read().splitlines()
    os.waitpid(child, 0)
    return names[-1]


def killer_of(mutant, pins, order, seconds):
    """Mutates the copy of the package in the working folder, and mends it again."""
    source = mutant.path.read_bytes()
    Path(importlib.util.cache_from_source(mutant.path)).unlink(missing_ok=True)
    mutant.path.write_bytes(mutated(source, mutant))
    killer = first_failure(mutant.path, pins, order, seconds)
    mutant.path.write_bytes(source)
    return killer


def survivors(mutants, pins, seconds):
    """The case that killed last goes first, and at the outset the quickest."""
    order = sorted(seconds, key=seconds.get)
    for path in {mutant.path for mutant in mutants}:
        if failure := first_failure(path, pins, order[:1], seconds):
            sys.exit(f"{failure!r} fails when {path} is merely loaded again")
    for mutant in mutants:
        if killer := killer_of(mutant, pins, order, seconds):
            order.remove(killer)
            order.insert(0, killer)
        else:
            yield mutant


def pins_on_a_copy():
    """Copy the package to the working folder, and load the pins so that they test the copy."""
    shutil.copytree(ROOT / "puzzlebook", "puzzlebook")
    sys.path[:0] = [str(Path.cwd()), str(ROOT / "tests")]
    return importlib.import_module("test_fingerprints")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", metavar="FILE[:FIRST[-LAST]]")
    parser.add_argument("--cases", default="", help="a pattern for the names of the cases to run")
    arguments = parser.parse_args()
    mutants = [mutant for target in arguments.targets for mutant in mutants_of(target)]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        pins = pins_on_a_copy()
        names = [name for name in pins.CASES if re.search(arguments.cases, name)]
        if not names:
            parser.error("no case has such a name")
        seconds = {name: seconds_for(pins, name) for name in names}
        killed = len(mutants)
        for mutant in survivors(mutants, pins, seconds):
            print(mutant, flush=True)
            killed -= 1
    print(f"{killed} of {len(mutants)} mutants killed")


if __name__ == "__main__":
    main()

"""Users reprint their books years later, so these mazes must never change.

Each case is a whole spec with its mazes: fingerprints.json has those of format version 1, and
fingerprints-2.json those of what version 2 added.
Add cases freely. Never edit one: see "Keeping users' books" in docs/architecture.md.
benchmarks/pins.py lists the figures that no case pins.

The report names the cell at each end but not the wall that is opened. A case with "doors" pins
that too, as the bearing on which the exported answer's route goes in, and that on which it leaves.
"""

import contextlib
import io
import json
import math
import re
import runpy
import zlib
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import pytest

import puzzlebook

FILES = sorted(Path(__file__).parent.glob("fingerprints*.json"))
CASES = {name: case for file in FILES for name, case in json.loads(file.read_bytes()).items()}
ROUTE_COLOR = "#ff0000"
LEEWAY = 5  # degrees, since the drawing's points are rounded


def pins(spec):
    """Each maze's fingerprint, and a checksum of what that leaves out: its route and labels."""
    puzzles = puzzlebook.build(spec, "book.pdf").report()["puzzles"]
    rest = (json.dumps([p.get("solution"), p["score"], p.get("labels")]).encode() for p in puzzles)
    return " ".join(
        f"{p['fingerprint']}:{zlib.crc32(r):08x}" for p, r in zip(puzzles, rest, strict=True)
    )


def exported_answers(spec):
    """The SVG files that `puzzlebook export` writes, with the route in a colour of its own."""
    for stale in Path("pictures").glob("*.svg"):
        stale.unlink()
    Path("book.yaml").write_text(json.dumps(spec | {"answers": {"color": ROUTE_COLOR}}))
    with (
        mock.patch("sys.argv", ["puzzlebook", "export", "book.yaml", "--output", "pictures"]),
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
        pytest.raises(SystemExit, match=r"^0$"),
    ):
        runpy.run_module("puzzlebook", run_name="__main__")
    return sorted(Path("pictures").glob("answer-*.svg"))


def route_points(answer):
    data = ElementTree.parse(answer).find(f".//*[@stroke='{ROUTE_COLOR}']").get("d")
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", data)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def bearing(origin, target):
    """In degrees, anticlockwise from the right."""
    return round(math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0])))


def doors(spec):
    """Two bearings for each maze. A route crosses a wall squarely, so they tell the walls."""
    routes = map(route_points, exported_answers(spec))
    return [bearing(*step) for route in routes for step in (route[:2], route[-2:])]


def check(name):
    case = CASES[name]
    assert pins(case["spec"]).split() == case["mazes"].split()
    if "doors" in case:
        for found, pinned in zip(doors(case["spec"]), case["doors"], strict=True):
            assert abs(math.remainder(found - pinned, 360)) <= LEEWAY


@pytest.mark.parametrize("name", CASES)
def test_a_saved_spec_gives_the_same_mazes(name):
    check(name)

"""Users reprint their books years later, so these mazes must never change.

Each case in fingerprints.json is a whole spec with the mazes that it gave in format version 1.
Add cases freely. Never edit one: see "Keeping users' books" in docs/architecture.md.
"""

import json
import zlib
from pathlib import Path

import pytest

import puzzlebook

CASES = json.loads(Path(__file__).with_name("fingerprints.json").read_bytes())


def pins(spec):
    """Each maze's fingerprint, and a checksum of what that leaves out: its route and labels."""
    puzzles = puzzlebook.build(spec, "book.pdf").report()["puzzles"]
    rest = (json.dumps([p["solution"], p["score"], p.get("labels")]).encode() for p in puzzles)
    return " ".join(
        f"{p['fingerprint']}:{zlib.crc32(r):08x}" for p, r in zip(puzzles, rest, strict=True)
    )


@pytest.mark.parametrize("name", CASES)
def test_a_saved_spec_gives_the_same_mazes(name):
    assert pins(CASES[name]["spec"]).split() == CASES[name]["mazes"].split()

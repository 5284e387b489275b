"""Whole commands side by side with other programs, for docs/performance.md. Needs Linux or macOS.

python benchmarks/speed.py PATH/TO/PEERS/bin [WORD]    # only the rows whose names have that word
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 3
PEER = (
    "{version: 1, page: {format: letter, margin: 12mm}, generator: maze, cells: {x: 30, y: 40},"
    " algorithm: backtracker, solution: separate_page}"
)
BOOK = "{margin: 12mm, pages: [{algorithm: backtracker, size: 30x40, %s}]}"
DESIGNED = "{version: 2, margin: 12mm, paper: %s, pages: [{%s}]}"
SHAPES = "[heart, star, fish, cat, dinosaur, rocket, apple, butterfly, castle, whale]"
ILLUSTRATED = f"""
{{version: 2, seed: 1, title: Mazes, printer: kdp, stock: premium-color, cover: true,
  defaults: {{scene: scenes}}, pages: [{{count: 12, difficulty: 1..1.8, walls: trail}},
  {{difficulty: 1.8..2.5, shape: {SHAPES}}}, {{count: 24, difficulty: 2..3, grid: [square, hex]}}]}}
"""
SPECS = {
    "100 mazes": BOOK % "count: 100",
    "100 mazes, hard": BOOK % "count: 100, difficulty: hard",
    "1,000 mazes": BOOK % "count: 1000",
    "One 500x500": "{paper: 40x40in, pages: [{algorithm: backtracker, size: 500x500}]}",
    "100 winding, hard": DESIGNED % ("letter", "difficulty: hard, size: 30x40, count: 100"),
    "100 organic, medium": DESIGNED
    % ("letter", f"difficulty: medium, shape: {SHAPES}, count: 100"),
    "60 illustrated pages": ILLUSTRATED,
    **{
        f"10 {name} {size}": DESIGNED % ("a3", f"difficulty: hard, size: {size}, count: 10, {keys}")
        for name, keys, sizes in (
            ("winding", "grid: square", ("30x40", "100x120")),
            ("organic", "shape: fish", ("20x25", "50x100")),
        )
        for size in sizes
    },
    **{
        name: DESIGNED % ("letter", f"count: 100, {keys}")
        for name, keys in {
            "100 sudokus, easy to medium": "puzzle: sudoku, difficulty: easy..medium",
            "100 sudokus, expert": "puzzle: sudoku, difficulty: expert",
            "100 word searches": "puzzle: word-search, size: 15, pick: 20, difficulty: hard",
            "100 crosswords": "puzzle: crossword, pick: 20",
        }.items()
    },
    "One word search": DESIGNED % ("letter", "puzzle: word-search, size: 15, pick: 20"),
}
PEER_PROGRAMS = {  # they only generate, and write no PDF
    "dokusan, 100 sudokus": "from dokusan.generators import random_sudoku\n"
    "for _ in range(100): random_sudoku(avg_rank=150)",
    "word-search-generator, 100 word searches": "from word_search_generator import WordSearch\n"
    "for _ in range(100): WordSearch(size=15, level=3).random_words(20)",
}


def measure(command):
    """Seconds of CPU and peak megabytes."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, memory / 1e6


def commands(peers, folder):
    """Each by name, with the PDF that it writes."""
    puzzlebook = [Path(sys.executable).with_name("puzzlebook")]
    specs = {}
    for number, (name, text) in enumerate({"ctrlgrid, 100 mazes": PEER, **SPECS}.items()):
        spec, pdf = folder / f"{number}.yaml", folder / f"{number}.pdf"
        spec.write_text(text)
        specs[name] = spec
        generate = [
            peers / "ctrlgrid",
            "generate",
            "-d",
            spec,
            "--pages",
            "100",
            "--seed",
            "1",
            "--force",
        ]
        command = generate if text == PEER else [*puzzlebook, "build", spec]
        yield name, [*command, "-o", pdf], pdf
    for name, code in PEER_PROGRAMS.items():
        yield name, [peers / "python", "-c", code], None
    yield "`check` of the 100", [*puzzlebook, "check", specs["100 mazes"]], None
    yield "`--help`", [*puzzlebook, "--help"], None


def main(peers, word=""):
    with tempfile.TemporaryDirectory() as folder:
        work = [row for row in commands(Path(peers), Path(folder)) if word in row[0]]
        # Round after round, so that a slow spell of the machine falls on all alike.
        rounds = [[measure(command) for _, command, _ in work] for _ in range(RUNS)]
        print("| Work | CPU | Range | Memory | PDF |\n|---|---|---|---|---|")
        for (name, _, pdf), runs in zip(work, zip(*rounds, strict=True), strict=True):
            seconds, megabytes = zip(*runs, strict=True)
            cpu = f"{statistics.median(seconds):.2f} s | {min(seconds):.2f} to {max(seconds):.2f}"
            size = f"{pdf.stat().st_size / 1e6:.2f} MB" if pdf else ""
            print(f"| {name} | {cpu} | {max(megabytes):.0f} MB | {size} |")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Whole commands side by side with ctrlgrid, for docs/performance.md. Needs Linux or macOS.

python benchmarks/speed.py PATH/TO/ctrlgrid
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
SPECS = {
    "100 mazes": BOOK % "count: 100",
    "100 mazes, hard": BOOK % "count: 100, difficulty: hard",
    "1,000 mazes": BOOK % "count: 1000",
    "One 500x500": "{paper: 40x40in, pages: [{algorithm: backtracker, size: 500x500}]}",
}


def measure(command):
    """Seconds of CPU and peak megabytes."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, memory / 1e6


def report(name, command, output=None):
    seconds, megabytes = zip(*(measure(command) for _ in range(RUNS)), strict=True)
    size = f"{output.stat().st_size / 1e6:.2f} MB" if output else ""
    print(f"| {name} | {statistics.median(seconds):.2f} s | {max(megabytes):.0f} MB | {size} |")


def main(peer):
    puzzlebook = [sys.executable, "-m", "puzzlebook"]
    with tempfile.TemporaryDirectory() as folder:
        spec, pdf = Path(folder, "spec.yaml"), Path(folder, "out.pdf")
        print("| Work | CPU | Memory | PDF |\n|---|---|---|---|")
        spec.write_text(PEER)
        flags = ["--pages", "100", "--seed", "1", "-o", pdf, "--force"]
        report("ctrlgrid, 100 mazes", [peer, "generate", "-d", spec, *flags], pdf)
        for name, text in SPECS.items():
            spec.write_text(text)
            report(name, [*puzzlebook, "build", spec, "-o", pdf], pdf)
        spec.write_text(SPECS["100 mazes"])
        report("`check` of the 100", [*puzzlebook, "check", spec])
        report("`--help`", [*puzzlebook, "--help"])


if __name__ == "__main__":
    main(*sys.argv[1:])

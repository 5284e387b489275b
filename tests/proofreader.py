"""Reads a reported spelling maze for rude words. It shares only the lists with the product."""

import unicodedata
from collections import defaultdict
from functools import cache

from tests.support import ROOT

LISTS = ROOT / "puzzlebook" / "text" / "rude_words"
STROKED = {"ł": "l", "đ": "d", "ø": "o", "ґ": "г"}


@cache
def bare(text):
    letters = (unicodedata.normalize("NFKD", c)[0] for c in text.lower() if c.isalnum())
    return "".join(STROKED.get(letter, letter) for letter in letters)


@cache
def listed(language):
    return [bare(line) for line in (LISTS / f"{language}.txt").read_text("utf-8").splitlines()]


def walks(puzzle):
    """The way from each dead end to each other one. Every path is a part of one of them."""
    near = defaultdict(list)
    for a, b in puzzle["passages"]:
        near[a].append(b)
        near[b].append(a)
    paths = [[cell] for cell in near if len(near[cell]) == 1]
    while paths:
        path = paths.pop()
        onward = [cell for cell in near[path[-1]] if cell not in path[-2:]]
        paths += ([*path, cell] for cell in onward)
        if not onward:
            yield path


def grouped(cells, key):
    groups = defaultdict(list)
    for cell in cells:
        groups[key(cell)].append(cell)
    return list(groups.values())


def circle_lines(points, ring_count):
    """Rings from every start, diameters, and cells within a quarter of a corridor of a ruler."""
    places = [complex(x - 0.5, y - 0.5) for x, y in points]
    cells = range(len(places))
    rings = grouped(cells, lambda cell: int(abs(places[cell]) * 2 * ring_count))
    yield from (ring[at:] + ring[:at] for ring in rings for at in range(len(ring)))
    for end in (places[cell] for cell in rings[-1]):
        far, near = (
            [min((abs(places[c] - tip), c) for c in ring)[1] for ring in rings]
            for tip in (-end, end)
        )
        yield far[:0:-1] + near
    leeway = 0.25 / (2 * 1.15 * ring_count)
    for turned in (points, [(y, x) for x, y in points]):
        order = sorted(cells, key=turned.__getitem__)
        yield from ([c for c in order if abs(turned[c][1] - y) < leeway] for _, y in turned)


def lines(puzzle):
    """Rows and columns; and, unless cells are missing, the strips that their numbers give."""
    grid, points = puzzle["spec"]["grid"], puzzle["cells"]
    cells = range(len(points))
    downwards = sorted(cells, key=lambda cell: (-points[cell][1], points[cell][0]))
    found = grouped(downwards, lambda cell: points[cell][0])
    found += grouped(downwards, lambda cell: points[cell][1])
    if grid == "circle":
        return found + list(circle_lines(points, int(puzzle["spec"]["size"])))
    columns, rows = map(int, puzzle["spec"]["size"].split("x"))
    if len(points) != columns * rows:
        return found
    strips = {
        "square": [],
        "hex": [lambda y, x: x - y // 2, lambda y, x: x + (y + 1) // 2],
        "triangle": [lambda y, x: y, lambda y, x: (x - y) // 2, lambda y, x: (x + y + 1) // 2],
        "octagon": [lambda y, x: x - y, lambda y, x: x + y],
    }[grid]
    order = downwards if grid == "triangle" else cells
    for index, strip in enumerate(strips):
        is_row = grid == "triangle" and index == 0
        found += grouped(cells if is_row else order, lambda c, s=strip: s(*divmod(c, columns)))
    return found


def rude_words_in(puzzle, language):
    """Those on any walk or line, either way, that the lesson's word does not hold."""
    labels = {cell: bare(text) or text.strip("-'") for cell, text in puzzle["labels"]}
    readings = {
        "".join(labels[cell] for cell in cells if cell in labels)
        for cells in (*walks(puzzle), *lines(puzzle))
    }
    text = " ".join(readings)
    text += " " + text[::-1]
    own = bare(puzzle["spec"]["lesson"]["spell"])
    return {word for word in listed(language) + listed("en") if word in text and word not in own}

"""Plain solvers that work from the report, and share no code with the generators."""

import re
from itertools import product

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def spelling(word):
    return re.sub(r"[\W_]", "", word.upper())


def filled(rows):
    return {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row) if text}


def finds(rows, word):
    """The cells of each place where a word can be read, in any of the eight directions."""
    letters, wanted = {cell: text.upper() for cell, text in filled(rows).items()}, spelling(word)
    runs = (
        [(r + i * down, c + i * across) for i in range(len(wanted))]
        for (r, c), letter in letters.items()
        if letter == wanted[0]
        for down, across in STEPS
    )
    return {frozenset(run) for run in runs if [letters.get(cell) for cell in run] == list(wanted)}


def runs_of(rows):
    """Each run of two or more letters across or down, as its cells."""
    letters, runs = filled(rows), []
    for (r, c), (down, across) in product(letters, [(0, 1), (1, 0)]):
        if (r - down, c - across) not in letters:
            run = [(r, c)]
            while (run[-1][0] + down, run[-1][1] + across) in letters:
                run.append((run[-1][0] + down, run[-1][1] + across))
            runs += [run] if len(run) > 1 else []
    return runs


def fillings(runs, words, letters):
    """Every way to write the words into the runs, around the letters that are there."""
    if not runs:
        yield letters
        return
    run = max(runs, key=lambda cells: (sum(cell in letters for cell in cells), len(cells)))
    for word in words:
        written = dict(zip(run, word, strict=False))
        if len(word) == len(run) and all(letters.get(c, x) == x for c, x in written.items()):
            rest = [other for other in runs if other != run]
            yield from fillings(rest, words - {word}, letters | written)


def sudoku_peers(side):
    height = {4: 2, 6: 2, 9: 3}[side]
    cells = list(product(range(side), repeat=2))

    def box(cell):
        return cell[0] // height, cell[1] // (side // height)

    return {
        a: [b for b in cells if a != b and (a[0] == b[0] or a[1] == b[1] or box(a) == box(b))]
        for a in cells
    }


def sudoku_options(digits, peers):
    every = {str(digit + 1) for digit in range(max(peers)[0] + 1)}
    return {c: every - {digits.get(p) for p in peers[c]} for c in peers if c not in digits}


def sudoku_solutions(digits, peers):
    options = sudoku_options(digits, peers)
    if not options:
        yield digits
        return
    cell = min(options, key=lambda each: len(options[each]))
    for digit in options[cell]:
        yield from sudoku_solutions(digits | {cell: digit}, peers)


def falls_to_singles(digits, peers):
    """Whether naked and hidden singles alone fill the grid."""
    digits = dict(digits)
    while options := sudoku_options(digits, peers):
        singles = {}
        for (r, c), own in options.items():
            open_peers = [p for p in peers[r, c] if p in options]
            in_box = [p for p in open_peers if _share_box((r, c), p, peers)]
            units = (
                [p for p in open_peers if p[0] == r],
                [p for p in open_peers if p[1] == c],
                in_box,
            )
            for left in (own, *(own.difference(*(options[p] for p in unit)) for unit in units)):
                singles |= {(r, c): min(left)} if len(left) == 1 else {}
        if not singles:
            return False
        digits |= singles
    return True


def _share_box(a, b, peers):
    side = max(peers)[0] + 1
    height = {4: 2, 6: 2, 9: 3}[side]
    return (a[0] // height, a[1] * height // side) == (b[0] // height, b[1] * height // side)

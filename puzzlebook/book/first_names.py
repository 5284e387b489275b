"""What pupils are called under `names: first`, with namesakes told apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from puzzlebook.spec.pupils import Pupil
from puzzlebook.text.scripts import with_their_marks

LONGEST_INITIALS = 3  # letters of a surname, past which it is given whole
SUFFIX = re.compile(r",? (Jr|Sr|Jnr|II|III|IV)\.?$")


class _Name(NamedTuple):
    first: str
    last: str


def first_names(pupils: Sequence[Pupil]) -> list[str]:
    """Namesakes get as much of their surnames as parts them or, if none does, a number."""
    names = [_name_of(pupil) for pupil in pupils]
    surnames = defaultdict(list)
    for first, last in names:
        surnames[first.casefold()].append(last)
    return _numbered([_told_apart(name, surnames[name.first.casefold()]) for name in names])


def _name_of(pupil: Pupil) -> _Name:
    """From the list's own columns, or else from "Ada Lovelace" or "Lovelace, Ada"."""
    name = SUFFIX.sub("", pupil.name)
    last, comma, given = name.partition(",")
    first, _, rest = (given.strip() if comma else name).partition(" ")
    last = pupil.last_name or (last if comma else _surname(rest))
    return _Name(pupil.first_name.removesuffix(f" {last}") or first or pupil.name, last)


def _surname(rest: str) -> str:
    """Without any middle names: "Watson" of "Jane Watson", but all of "van Dijk"."""
    words = rest.split()
    return " ".join([*dropwhile(str.istitle, words[:-1]), *words[-1:]])


def _told_apart(name: _Name, surnames: list[str]) -> str:
    if len(set(surnames)) == 1:
        return name.first
    others = [other for other in surnames if other != name.last]
    letters = with_their_marks(name.last)
    for length in range(1, min(LONGEST_INITIALS + 1, len(letters))):
        start = "".join(letters[:length])
        is_own = not any(other.casefold().startswith(start.casefold()) for other in others)
        if is_own and start[0].isupper():  # other scripts have no initials, nor has "van Dijk"
            return f"{name.first} {start}."
    return f"{name.first} {name.last}".strip()


def _numbered(names: list[str]) -> list[str]:
    totals, seen = Counter(map(str.casefold, names)), Counter[str]()
    numbered = []
    for name in names:
        folded = name.casefold()
        seen[folded] += 1
        numbered.append(f"{name} {seen[folded]}" if totals[folded] > 1 else name)
    return numbered

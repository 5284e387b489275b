"""Users' mistakes, as opposed to bugs: each has a place and says how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.core.wording import printable

MOST_LISTED = 50  # problems in one error's text


class SourcePlace(NamedTuple):
    """A line and column of a file, a whole file, or the key of a spec that has no file."""

    source: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.source}:{self.line}:{self.column}" if self.line else self.source


@dataclass(frozen=True)
class Problem:
    """One mistake, and where it was made."""

    place: SourcePlace
    message: str

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.message}")


class SpecError(Exception):
    """A spec, or a file that it names or writes, cannot be used. It prints one line per mistake."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        distinct = dict.fromkeys(problems)
        self.problems = tuple(sorted(distinct, key=lambda problem: problem.place))

    @classmethod
    def at(cls, place: SourcePlace, message: str) -> "SpecError":
        """An error of a single problem."""
        return cls(Problem(place, message))

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_LISTED]]
        if len(self.problems) > MOST_LISTED:
            lines.append("... and more")
        return "\n".join(lines)


def refuse(problems: Iterable[Problem]) -> None:
    """Raise all of a step's mistakes together, if it found any."""
    if found := list(problems):
        raise SpecError(*found)


def one_per_place(problems: Iterable[Problem]) -> list[Problem]:
    """The last problem at each place, since one line of a spec can make a hundred puzzles."""
    return list({problem.place: problem for problem in problems}.values())

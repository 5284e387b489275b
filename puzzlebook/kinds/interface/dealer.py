"""Dealing words or pictures out to a book's puzzles, so that none comes again before it must."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from puzzlebook.core.rng import Rng


@dataclass(frozen=True)
class Dealer:
    seed: str
    _uses: Counter[str] = field(default_factory=Counter)

    def offered(self, names: Iterable[str], favored: Iterable[str] = ()) -> list[str]:
        """The least used first. Of those used equally often, the favored come first."""
        liked, shuffled = set(favored), Rng("deal", self.seed, self._uses.total()).shuffled(names)
        return sorted(shuffled, key=lambda name: (self._uses[name], name not in liked))

    def take(self, names: Iterable[str]) -> None:
        self._uses.update(names)

    def aside(self) -> "Dealer":
        """A dealer that goes on from here, and leaves this one as it is."""
        return replace(self, _uses=self._uses.copy())

"""Randomness that is the same on every system and in every release."""

import hashlib
import json
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEED_LIMIT = 10**12


def derive_seed(*parts: object) -> int:
    """A seed below SEED_LIMIT, from any data that JSON can hold."""
    digest = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).digest()
    return int.from_bytes(digest) % SEED_LIMIT


class Rng:
    """A stream of random choices, seeded by any data that JSON can hold.

    Python promises a stable stream only for random(), so all else is built on that.
    """

    def __init__(self, *parts: object) -> None:
        self.random = random.Random(derive_seed(*parts)).random

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        return int(self.random() * limit)

    def within(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

"""How long work lets itself be watched, or paused, between its steps."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, steps: Sequence[T], label: str) -> Iterable[T]:
        """The same steps, one at a time."""


def unwatched(steps: Sequence[T], label: str) -> Iterable[T]:
    return steps

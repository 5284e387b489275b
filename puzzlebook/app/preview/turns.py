"""One thread at a time makes puzzles and PDFs, and a page that is being looked at goes first."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._turn = threading.Condition()
        self._waiting: set[object] = set()

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """A turn for short work, which long work gives way to."""
        ticket = object()
        self._waiting.add(ticket)
        with self._turn:
            try:
                yield
            finally:
                self._waiting.remove(ticket)
                self._turn.notify_all()

    @contextmanager
    def when_free(self) -> Iterator[None]:
        """A turn for long work, which must call `give_way` between its steps."""
        with self._turn:
            self.give_way()
            yield

    def give_way(self) -> None:
        self._turn.wait_for(lambda: not self._waiting)

    def giving_way(self, steps: Iterable[T], label: str = "") -> Iterator[T]:
        for step in steps:
            self.give_way()
            yield step


TURNS = Turns()  # one for the process, since reportlab's fonts serve one document at a time

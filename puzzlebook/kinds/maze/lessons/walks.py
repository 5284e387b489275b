"""The rude words that can be read by walking a maze's passages, past its empty cells."""

from collections.abc import Iterator

from puzzlebook.kinds.maze.engine.grid import Link
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.text.rude_words import RudeWords


class LetterWalks:
    """A maze with letters in some cells. A letter may change, but not which cells have one.

    A lesson's maze has no loops, so a walk that never turns back enters no cell twice.
    """

    def __init__(self, maze: Maze, letters: dict[int, str], rude: RudeWords) -> None:
        self.letters = letters  # by cell, in their plain forms
        self._rude = rude
        self._exits = maze.exits()
        steps = ((cell, onward) for cell in letters for onward in self._exits[cell])
        self._arrivals = {step: list(self._steps_to_letters(step)) for step in steps}

    def is_rude_through(self, cell: int) -> bool:
        """Whether some walk spells a rude word with this cell's letter.

        Such a walk is two that leave the cell by different exits. One of them may have no length.
        """
        letter = self.letters[cell]
        return any(
            self._rude.is_rude(text)
            for first in self._exits[cell]
            for half in self._readings(letter, [(cell, first)])
            for text in (half, *self._readings(half[::-1], self._steps_after((first, cell))))
        )

    def _readings(self, text: str, steps: list[Link]) -> Iterator[str]:
        """The text with the letters met beyond these steps, while it is part of a rude word."""
        for step in steps:
            for back, cell in self._arrivals[step]:
                longer = text + self.letters[cell]
                if self._rude.is_part(longer):
                    yield longer
                    yield from self._readings(longer, self._steps_after((back, cell)))

    def _steps_to_letters(self, first: Link) -> Iterator[Link]:
        """The last step of each walk that begins with this one and ends at its first letter."""
        pending = [first]
        while pending:
            _, cell = step = pending.pop()
            if cell in self.letters:
                yield step
            else:
                pending += self._steps_after(step)

    def _steps_after(self, step: Link) -> list[Link]:
        back, cell = step
        return [(cell, onward) for onward in self._exits[cell] if onward != back]

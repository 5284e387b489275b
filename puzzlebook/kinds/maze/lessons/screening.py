"""Keeping rude words out of a maze of letters, by changing as few of its labels as will do."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import texts_passed, writable
from puzzlebook.kinds.maze.lessons.sight_lines import SightLine, sight_lines
from puzzlebook.kinds.maze.lessons.walks import LetterWalks
from puzzlebook.kinds.maze.solved import Label
from puzzlebook.text.rude_words import RudeWords, plain

NO_LETTER = "•"  # the decoy where no letter will do; no word runs across it

Texts = dict[int, str]  # by cell
Run = list[int]  # the lettered cells of a rude word in a line, in the line's order


@dataclass(frozen=True)
class LabelScreen:
    """Mends the labels of one maze, whose route spells a word among decoys."""

    candidate: Candidate
    rude: RudeWords
    decoys: Callable[[int], list[str]]  # those allowed once so many letters have been passed

    def cleaned(self, labels: Iterable[Label]) -> tuple[Label, ...]:
        """The labels with no rude word on any walk or line, or none if that cannot be had."""
        texts = self._with_word_mended({label.cell: label.text for label in labels})
        if texts is None:
            return ()
        return tuple(Label(*label) for label in self._with_decoys_mended(texts).items())

    def _with_word_mended(self, texts: Texts) -> Texts | None:
        """The texts with no line in which the word's own letters are rude, or None.

        A rude word that the typed word holds backwards is left if no rearrangement breaks it up.
        """
        for run in self._own_runs(texts):
            runs = self._own_runs(texts)
            if run not in runs:
                continue
            others = [other for other in runs if other != run]
            options = self._rearranged(texts, run)
            mended = (new for new in options if all(r in others for r in self._own_runs(new)))
            if better := next(mended, None):
                texts = better
            elif not self._follows_word(run[::-1], texts):
                return None
        return texts

    def _own_runs(self, texts: Texts) -> list[Run]:
        """The rude words in lines that hold no decoy, but for the word itself as it was typed."""
        runs = self._runs(self._lines, texts)
        own = (run for run in runs if all(cell in self._route for cell in run))
        return [run for run in own if not self._follows_word(run, texts)]

    def _follows_word(self, run: Run, texts: Texts) -> bool:
        """Whether these cells hold letters of the word one after another, in its order."""
        spelling = [cell for cell in self._route if plain(texts.get(cell, ""))]
        return spelling[spelling.index(run[0]) :][: len(run)] == run

    def _rearranged(self, texts: Texts, run: Run) -> Iterator[Texts]:
        """Ways to break a run: a new decoy within it, or else a letter moved along the route."""
        for line in self._lines_through[run[0]]:
            if run[-1] in line:
                between = line[line.index(run[0]) : line.index(run[-1])]
                for cell in writable(self.candidate.maze, list(between)):
                    if cell not in texts and cell not in self._route:
                        yield texts | {cell: NO_LETTER}
        spelling = [cell for cell in self._route if cell in texts]
        for old in dict.fromkeys(run + spelling):
            for new in self._room_to_move(old, texts):
                yield {new if cell == old else cell: text for cell, text in texts.items()}

    def _room_to_move(self, cell: int, texts: Texts) -> Iterator[int]:
        """The empty cells of the route between a letter and the next, then the one before."""
        index = self._route.index(cell)
        for side in (self._route[index + 1 :], self._route[:index][::-1]):
            yield from takewhile(lambda other: other not in texts, side)

    def _with_decoys_mended(self, texts: Texts) -> Texts:
        """The texts with each decoy at fault drawn again.

        All of those are taken out first, so that none limits the choice for another.
        """
        texts, maze = dict(texts), self.candidate.maze
        letters = {cell: plain(text) for cell, text in texts.items() if plain(text)}
        walks = LetterWalks(maze, letters, self.rude)
        passed = texts_passed(self.candidate, texts)
        allowed = {cell: self.decoys(passed[cell]) for cell in letters if cell in passed}

        def write(cell: int, text: str) -> None:
            texts[cell] = text
            walks.letters[cell] = plain(text)

        at_fault = []
        for cell, choices in allowed.items():
            # Mending the word may have added a decoy, or made one the next right letter.
            if texts[cell] not in choices or self._is_rude(cell, texts, walks):
                at_fault.append(cell)
                write(cell, NO_LETTER)
        rng = Rng("screen", maze.fingerprint)
        for cell in at_fault:
            for text in (*rng.shuffled(filter(plain, allowed[cell])), NO_LETTER):
                write(cell, text)
                if not self._is_rude(cell, texts, walks):
                    break
        return texts

    def _is_rude(self, cell: int, texts: Texts, walks: LetterWalks) -> bool:
        """Whether this cell's letter is part of a rude word."""
        runs = self._runs(self._lines_through[cell], texts)
        return walks.is_rude_through(cell) or any(cell in run for run in runs)

    def _runs(self, lines: Iterable[SightLine], texts: Texts) -> Iterator[Run]:
        for line in lines:
            cells = [cell for cell in line if cell in texts and plain(texts[cell])]
            for stretch in self.rude.find([texts[cell] for cell in cells]):
                run = cells[stretch]
                if len(set(run)) == len(run):  # a ring comes round to the same cells
                    yield run

    @cached_property
    def _route(self) -> list[int]:
        return writable(self.candidate.maze, self.candidate.route)

    @cached_property
    def _lines(self) -> list[SightLine]:
        return sight_lines(self.candidate.maze.grid)

    @cached_property
    def _lines_through(self) -> dict[int, list[SightLine]]:
        through = defaultdict(list)
        for line in self._lines:
            for cell in line:
                through[cell].append(line)
        return through

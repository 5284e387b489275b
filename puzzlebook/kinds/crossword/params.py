"""All that decides a crossword, but its seed."""

from dataclasses import dataclass

from puzzlebook.kinds.crossword.engine.grid import Clues
from puzzlebook.kinds.shared.word_lists.settings import WordGridParams


@dataclass(frozen=True)
class CrosswordParams(WordGridParams):
    """Its size is the most that it may take. All its words have clues, or none has."""

    @property
    def has_clues(self) -> bool:
        return self.words[0].clue is not None

    @property
    def clues(self) -> Clues:
        return {word.letters: word.clue for word in self.words}

"""All that decides a word search, but its seed."""

from dataclasses import dataclass

from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.word_lists.settings import WordGridParams
from puzzlebook.kinds.word_search.engine.board import Board
from puzzlebook.kinds.word_search.shaping import board_for
from puzzlebook.text.rude_words import ALWAYS_SCREENED


@dataclass(frozen=True)
class SearchParams(WordGridParams):
    directions: tuple[str, ...]
    shape: Shape | None = None
    message: str = ""
    language: str = ALWAYS_SCREENED

    @property
    def board(self) -> Board:
        return board_for(self.size, self.shape)

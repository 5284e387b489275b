"""A word search before it is made, as the book sees it."""

from dataclasses import dataclass

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import GenerationError, SizeFault, Slot
from puzzlebook.kinds.shared.levels import USUAL_LEVEL
from puzzlebook.kinds.shared.word_lists.settings import WordGridSettings
from puzzlebook.kinds.shared.word_lists.words import Letters, NoRoomError, letters_of
from puzzlebook.kinds.shared.written import shape_in_seed
from puzzlebook.kinds.word_search.drawing import SearchLayout, SearchLook
from puzzlebook.kinds.word_search.engine.making import Request, hide
from puzzlebook.kinds.word_search.params import SearchParams
from puzzlebook.kinds.word_search.puzzle import WordSearch
from puzzlebook.kinds.word_search.spec_keys import WordSearchKeys
from puzzlebook.text.rude_words import RudeWords


@dataclass(frozen=True, eq=False)
class SearchSettings(WordGridSettings):
    keys: WordSearchKeys
    params: SearchParams
    look: SearchLook

    @property
    def pictures(self) -> set[Icon]:
        return {self.params.shape.icon} if self.params.shape else set()

    def seed_key(self) -> object:
        params = self.params
        return {
            "word-search": sorted(word.spelling for word in params.words),
            "size": params.size,
            "shape": params.shape and shape_in_seed(params.shape),
        }

    def generate(self, seed: str) -> WordSearch:
        params, board = self.params, self.params.board
        request = Request(
            board,
            [word.letters for word in params.words],
            params.directions,
            params.level or USUAL_LEVEL,
            letters_of(params.message),
            RudeWords.of(params.language),
        )
        try:
            grid, runs = hide(request, Rng("word-search", seed))
        except NoRoomError as error:
            raise GenerationError(self._no_room(error.word)) from None
        rows = tuple(
            tuple(grid.get(row * board.width + column, "") for column in range(params.size.columns))
            for row in range(params.size.rows)
        )
        cells = {word: list(map(board.cell, runs[word.letters])) for word in params.words}
        return WordSearch(params, self.look, seed, rows, cells)

    def roominess(self, slot: Slot) -> float:
        return SearchLayout(self.params, self.look, slot).listed.roominess

    def _no_room(self, letters: Letters | None) -> SizeFault:
        if letters:
            return self.no_room_for(letters)
        if self.params.message:
            cause = "cannot hold the message among these words, each of them once"
            return SizeFault(cause, "shorten the message, or take the list's words out of it")
        cause = "cannot hold these words without a repeat or a rude word"
        return SizeFault(cause, "use longer words, or more kinds of letter")

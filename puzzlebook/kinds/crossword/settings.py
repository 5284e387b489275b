"""A crossword before it is made, as the book sees it."""

from dataclasses import dataclass

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.crossword.drawing import CrosswordLook, likely_roominess
from puzzlebook.kinds.crossword.engine.making import given_cells, make_grid
from puzzlebook.kinds.crossword.params import CrosswordParams
from puzzlebook.kinds.crossword.puzzle import Crossword
from puzzlebook.kinds.crossword.spec_keys import CrosswordKeys
from puzzlebook.kinds.interface import GenerationError, Slot
from puzzlebook.kinds.shared.levels import USUAL_LEVEL
from puzzlebook.kinds.shared.word_lists.settings import WordGridSettings
from puzzlebook.kinds.shared.word_lists.words import NoRoomError, run_from_the_right


@dataclass(frozen=True, eq=False)
class CrosswordSettings(WordGridSettings):
    keys: CrosswordKeys
    params: CrosswordParams
    look: CrosswordLook

    @property
    def pictures(self) -> set[Icon]:
        return {word.clue for word in self.params.words if word.clue}

    def seed_key(self) -> object:
        return {"crossword": sorted(word.spelling for word in self.params.words)}

    def generate(self, seed: str) -> Crossword:
        params, rng = self.params, Rng("crossword", seed)
        try:
            grid = make_grid(params.clues, params.size, rng)
        except NoRoomError as error:
            assert error.word
            raise GenerationError(self.no_room_for(error.word)) from None
        if run_from_the_right(params.words):
            grid = grid.mirrored()
        givens = given_cells(grid, params.clues, params.level or USUAL_LEVEL, rng)
        return Crossword(params, self.look, seed, grid, givens)

    def roominess(self, slot: Slot) -> float:
        return likely_roominess(self.params, self.look, slot)

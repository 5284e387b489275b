"""A sudoku before it is made, as the book sees it."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Self

from puzzlebook.art.icons import COLOR
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import GenerationError, PuzzleSettings, SizeFault, Slot
from puzzlebook.kinds.shared.levels import USUAL_LEVEL
from puzzlebook.kinds.shared.remedies import more_room
from puzzlebook.kinds.sudoku.drawing import SudokuLayout
from puzzlebook.kinds.sudoku.engine.board import Digits, board_of
from puzzlebook.kinds.sudoku.engine.grading import grade_of
from puzzlebook.kinds.sudoku.engine.making import make_sudoku
from puzzlebook.kinds.sudoku.engine.techniques import EXPERT
from puzzlebook.kinds.sudoku.puzzle import Sudoku, SudokuParams
from puzzlebook.kinds.sudoku.spec_keys import SIDES, SudokuKeys, is_picture
from puzzlebook.spec.values import ONE_LEVEL
from puzzlebook.text.rude_words import RudeWords


@dataclass(frozen=True, eq=False)
class SudokuSettings(PuzzleSettings):
    keys: SudokuKeys
    params: SudokuParams
    words: Mapping[str, str]

    @classmethod
    def of(cls, keys: SudokuKeys, params: SudokuParams, words: Mapping[str, str]) -> Self:
        caption = words["sudoku_digits" if params.has_digits else "sudoku_symbols"]
        return cls(keys, params, caption.replace("{last}", str(params.side)), words)

    @property
    def family(self) -> Hashable:
        return self.params.side, self.params.level, self.params.givens

    @property
    def cells(self) -> int:
        return self.params.side**2

    @cached_property
    def level(self) -> int | None:
        """The user's own puzzle shows the level that it has, whatever its entry asks for."""
        side, givens = self.params.side, self.params.givens
        if not givens:
            return self.params.level
        grade = grade_of(board_of(side), givens.digits)
        return ONE_LEVEL * (grade.level if grade else EXPERT)

    @property
    def pictures(self) -> set[Icon]:
        return set(filter(is_picture, self.params.signs))

    @property
    def written_size(self) -> str:
        return str(self.params.side)

    def seed_key(self) -> object:
        return {"sudoku": self.params.side, "difficulty": self.params.level or USUAL_LEVEL}

    def generate(self, seed: str) -> Sudoku:
        params, level = self.params, self.params.level or USUAL_LEVEL
        rng = Rng("sudoku", seed, level)
        made = params.givens or make_sudoku(board_of(params.side), level, rng, self._is_polite)
        if not made:
            raise GenerationError(SizeFault("always spells a rude word", "choose other symbols"))
        return Sudoku(params, seed, *made)

    def roominess(self, slot: Slot) -> float:
        return SudokuLayout(self.params.signs, self.params.has_digits, slot).roominess

    def misfit(self, slot: Slot) -> SizeFault:
        return SizeFault("gives cells too small to write in", more_room(self.keys, slot))

    def other_sizes(self, slot: Slot) -> list[Size]:
        return [Size(side, side) for side in reversed(SIDES) if side < self.params.side]

    def resized(self, size: Size) -> Self | None:
        if self.params.givens or isinstance(self.params.symbols, tuple):
            return None
        return self.of(self.keys, self.params._replace(side=size.columns), self.words)

    def slot_warnings(self, slot: Slot) -> Iterator[Problem]:
        emoji = [sign for sign in self.params.signs if isinstance(sign, str) and is_picture(sign)]
        if emoji and slot.style.icons.ink != COLOR:
            from puzzlebook.canvas.look_alikes import look_alike  # slow to import

            for one, other in combinations(emoji, 2):
                if look_alike(one, other):
                    message = (
                        f"{one} and {other} look alike in black; replace one, or set ink: color"
                    )
                    yield Problem(self.keys.place("symbols"), message)

    def _is_polite(self, solved: Digits) -> bool:
        """Whether no row or column spells a rude word."""
        side, signs = self.params.side, self.params.signs
        if not any(isinstance(sign, str) and sign.isalpha() for sign in signs):
            return True
        letters = [
            sign if isinstance(sign, str) else "*" for sign in (signs[d - 1] for d in solved)
        ]
        rows = (letters[start : start + side] for start in range(0, len(letters), side))
        columns = (letters[start::side] for start in range(side))
        return not any(any(self._rude.find(line)) for line in (*rows, *columns))

    @cached_property
    def _rude(self) -> RudeWords:
        return RudeWords.of(self.params.language)

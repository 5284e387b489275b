"""What the dots are labelled with: numbers in steps, or a language's letters."""

from string import ascii_uppercase
from typing import NamedTuple

from puzzlebook.text.rude_words import ALWAYS_SCREENED

NUMBERS, LETTERS = "numbers", "letters"
ALPHABETS = {
    "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    "lt": "AĄBCČDEĘĖFGHIĮYJKLMNOPRSŠTUŲŪVZŽ",
    "pl": "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
    "sr": "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
}  # the other built-in languages have the English one

# In ems, the room that is kept for each. It places labels, so it never follows a font.
DIGIT_WIDTH, LETTER_WIDTH = 0.6, 0.95


class Labels(NamedTuple):
    step: int | None  # from one number to the next; None for letters
    language: str = ALWAYS_SCREENED

    @property
    def alphabet(self) -> str:
        return ALPHABETS.get(self.language, ascii_uppercase)

    @property
    def written(self) -> str | int:
        if self.step is None:
            return LETTERS
        return NUMBERS if self.step == 1 else self.step

    def texts(self, count: int) -> list[str]:
        if self.step is None:
            return list(self.alphabet[:count])
        return [str(self.step * number) for number in range(1, count + 1)]

    def width_of(self, text: str) -> float:
        return DIGIT_WIDTH * len(text) if self.step else LETTER_WIDTH

    def widths(self, count: int) -> tuple[float, float]:
        """Those of the narrowest and the widest."""
        first, *_, last = self.texts(count)
        return self.width_of(first), self.width_of(last)

"""The lesson whose route spells a word."""

import unicodedata
from dataclasses import dataclass
from math import ceil

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, fit
from puzzlebook.canvas.marks import Stroke
from puzzlebook.canvas.pictures import Icon, file_or_text
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import cells_to_hold, label_in_order
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.lessons.screening import LabelScreen
from puzzlebook.kinds.maze.lessons.strips import (
    LessonStrip,
    task_type,
)
from puzzlebook.kinds.maze.solved import SolvedMaze
from puzzlebook.kinds.shared.lessons.following import is_picture
from puzzlebook.kinds.shared.lessons.tally import BLANK_LINE
from puzzlebook.text.rude_words import RudeWords
from puzzlebook.text.scripts import runs_right_to_left

# Decoys come from the word itself and from letters that all users of its alphabet know.
ALPHABETS = (
    "ABDEFGHIKLMNOPRSTU",
    "АБВГДЕЖЗИКЛМНОПРСТУ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥ",
    "0123456789",
    "אבגדהוזחטיכלמנסעפצקרשת",
)
FEWEST_CELLS = 18
CLUE_EMS, CLUE_SHARE = 3.6, 0.16  # the most height of a clue: in its type, and of the slot

# The boxes to write the letters in.
NARROWEST_BLANK, BLANKS_GAP = 17, 7  # points; narrower ones go on to another row
BLANK_EMS = 2.2  # their width, where there is room
BLANK_HEIGHT, BLANK_INSET, BLANK_CORNER = 1.2, 0.07, 1 / 8  # as shares of that width


@dataclass(frozen=True)
class SpellLesson(Lesson):
    name = "spell"

    word: str
    language: str  # whose rude words are kept out; it enters no seed
    clue: Icon = ""

    @property
    def spec(self) -> dict[str, object]:
        return {self.name: self.word} | ({"clue": file_or_text(self.clue)} if self.clue else {})

    @property
    def entry_keys(self) -> dict[str, object]:
        return super().entry_keys | {"language": self.language}

    @property
    def seed_key(self) -> object:
        return {"spell": self.word}

    @property
    def fewest_cells(self) -> int:
        return max(FEWEST_CELLS, cells_to_hold(len(self.letters)))

    @property
    def widest_answer(self) -> str:
        return self.word

    @property
    def pictures(self) -> set[Icon]:
        return set(filter(is_picture, [self.clue]))

    @property
    def letters(self) -> list[str]:
        return [letter for letter in _characters(self.word) if not letter.isspace()]

    @property
    def samples(self) -> list[str]:
        """Every letter that a decoy may be."""
        upper = self.word.upper()
        alphabet = next((letters for letters in ALPHABETS if set(letters) & set(upper)), "")
        return sorted({*self.letters, *(alphabet if self.word == upper else alphabet.lower())})

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        letters, pool = self.letters, self.samples

        def decoys(passed: int) -> list[str]:
            due = letters[passed].casefold() if passed < len(letters) else None
            return [letter for letter in pool if letter.casefold() != due] or ["?"]

        labels = label_in_order(candidate, letters, lambda passed: rng.pick(decoys(passed)), rng)
        if labels:
            rude = RudeWords.of(self.language, [self.word])
            labels = LabelScreen(candidate, rude, decoys).cleaned(labels)
        return SolvedMaze.of(candidate, labels, self.word) if labels else None

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        blanks = self._blanks(slot)
        return self._clue(slot, place).over(blanks) if self.clue else blanks

    def _clue(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        lettering, box = task_type(slot), slot.box
        height = min(CLUE_EMS * lettering.size, CLUE_SHARE * box.height)
        area = box._replace(bottom=-BLANKS_GAP - height, top=-BLANKS_GAP)
        if isinstance(self.clue, str) and not is_picture(self.clue):
            block = fit(self.clue, lettering, slot.style.smallest_type, area, place, stretch=2)
            return LessonStrip(block.draw(area, CENTRE), BLANKS_GAP + block.height)
        return LessonStrip((slot.style.icons.draw(self.clue, area),), -area.bottom)

    def _blanks(self, slot: Slot) -> LessonStrip:
        """A box for each letter, large enough for a child's hand."""
        characters, box = _characters(self.word), slot.box
        rows = ceil(len(characters) * NARROWEST_BLANK / box.width)
        columns = ceil(len(characters) / rows)
        side = min(BLANK_EMS * task_type(slot).size, box.width / columns)
        height = rows * side * BLANK_HEIGHT
        area = Box.at((box.centre[0], -BLANKS_GAP - height / 2), columns * side, height)
        cells = area.split(columns, rows, 0)
        if runs_right_to_left(self.word):
            cells.sort(key=lambda cell: (-cell.top, -cell.left))
        blanks = (
            figures.rectangle(cell.inset(BLANK_INSET * side), BLANK_CORNER * side)
            for character, cell in zip(characters, cells, strict=False)
            if not character.isspace()
        )
        return LessonStrip(tuple(Stroke(blank, BLANK_LINE) for blank in blanks), -area.bottom)


def _characters(word: str) -> list[str]:
    """The word's letters and spaces, each with any accents that Unicode cannot fold into it."""
    characters: list[str] = []
    for character in word:
        if characters and unicodedata.combining(character):
            characters[-1] += character
        else:
            characters.append(character)
    return characters

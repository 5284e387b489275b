"""The smallest whole kind of puzzle: count the pips. It shows what a new kind must do.

Run as a script, it is `puzzlebook` with this kind added to the registry.
"""

from dataclasses import dataclass
from typing import Annotated

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng
from puzzlebook.kinds import registry
from puzzlebook.kinds.interface import (
    CommonKeys,
    DrawnPuzzle,
    Flag,
    GenerationError,
    Kind,
    Puzzle,
    PuzzleSettings,
    SizeFault,
)
from puzzlebook.spec.fields import key
from puzzlebook.spec.value_types import counting
from puzzlebook.text.words import built_in

SMALLEST_PIP = 20  # points


class DiceKeys(CommonKeys):
    kind_name = noun = "dice-roll"

    faces: Annotated[int, counting(0, 99)] = key("The most pips.", 6)
    size: Annotated[int, counting(1, 3)] = key("Read otherwise than a maze's size.", 1)


@dataclass(frozen=True)
class DiceRoll(Puzzle):
    faces: int
    seed: str
    pips: int

    @property
    def fingerprint(self):
        return f"dice {self.pips}"

    @property
    def score(self):
        return self.pips

    def as_entry(self):
        return {"puzzle": "dice-roll", "faces": self.faces, "seed": self.seed}

    def describe(self):
        return {"pips": self.pips}

    def draw(self, slot):
        box = slot.box.fitted(self.faces, 1)
        pips = box.split(self.faces, 1, 0)[: self.pips]
        marks = tuple(Fill(figures.circle(pip.centre, pip.width / 3)) for pip in pips)
        return DrawnPuzzle(marks, box, box)

    def verify(self, page, slot, box):
        middles = (Box.at(pip.centre, 3, 3) for pip in box.split(self.faces, 1, 0))
        seen = sum(page.pixels(1, middle).image.getpixel((0, 0)) == 0 for middle in middles)
        if seen != self.pips:
            yield f"there are {seen} pips"


class DiceSettings(PuzzleSettings):
    """Its `params` are just the number of faces."""

    level = None
    written_size = "1"

    @property
    def cells(self):
        return self.params

    def seed_key(self):
        return {"dice": self.params}

    def roominess(self, slot):
        return slot.box.width / max(1, self.params) / SMALLEST_PIP

    def misfit(self, slot):
        return SizeFault("has too many faces", "use fewer")

    def generate(self, seed):
        if not self.params:
            raise GenerationError(SizeFault("has too few faces", "use more"))
        return DiceRoll(self.params, seed, 1 + Rng(seed).below(self.params))


class DiceKind(Kind):
    keys = DiceKeys
    instructions = "how_to_roll"
    flags = (Flag("faces", "The most pips."),)

    def settle(self, item, book):
        return DiceSettings(item.keys, item.keys.faces, "Count the pips.")

    def example(self, seed, characters, slot):
        return DiceRoll(6, seed, 3).draw(slot).marks


KIND = DiceKind()

if __name__ == "__main__":
    registry.MODULES["dice-roll"] = __name__
    built_in("en").update({"dice-roll": "Roll", "how_to_roll": "Look closely."})

    from puzzlebook.app.cli import main

    main()

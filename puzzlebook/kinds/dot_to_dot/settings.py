"""A dot-to-dot before it is made, as the book sees it."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.dot_to_dot.drawing import DotsLayout
from puzzlebook.kinds.dot_to_dot.puzzle import DotsParams, DotToDot
from puzzlebook.kinds.dot_to_dot.spec_keys import FEWEST_DOTS, DotToDotKeys
from puzzlebook.kinds.interface import GenerationError, PuzzleSettings, SizeFault, Slot
from puzzlebook.kinds.shared.remedies import more_room
from puzzlebook.kinds.shared.written import shape_in_seed

FEWER = 0.9  # from one number of dots to the next that is tried


@dataclass(frozen=True, eq=False)
class DotsSettings(PuzzleSettings):
    keys: DotToDotKeys
    params: DotsParams
    words: Mapping[str, str]

    size_key = "dots"

    @classmethod
    def of(cls, keys: DotToDotKeys, params: DotsParams, words: Mapping[str, str]) -> "DotsSettings":
        first, *_, last = params.labels.texts(params.dots)
        caption = words["join_dots"].replace("{first}", first).replace("{last}", last)
        return cls(keys, params, caption, words)

    @property
    def cells(self) -> int:
        return self.params.dots

    @property
    def level(self) -> int | None:
        return self.params.level

    @property
    def pictures(self) -> set[Icon]:
        return {self.params.shape.icon}

    @property
    def written_size(self) -> str:
        return str(self.params.dots)

    def seed_key(self) -> object:
        return {"dot-to-dot": shape_in_seed(self.params.shape), "dots": self.params.dots}

    def generate(self, seed: str) -> DotToDot:
        """The seed chooses the first dot, and which way round the others follow."""
        dotting = self.params.dotting
        if not dotting:
            raise GenerationError(SizeFault("is more than its shape holds", "use a fuller shape"))
        rng, count = Rng("dot-to-dot", seed), self.params.dots
        first, way = rng.below(count), rng.pick((1, -1))
        order = [(first + way * steps) % count for steps in range(count)]
        return DotToDot(self.params, seed, dotting, order)

    def roominess(self, slot: Slot) -> float:
        at_most = self.params.likely_type(max(slot.box.width, slot.box.height))
        if at_most < slot.style.smallest_type and not slot.is_answer:
            return at_most / slot.style.smallest_type
        dotting = self.params.dotting
        return DotsLayout(dotting, self.params.labels, slot).roominess if dotting else 0

    def misfit(self, slot: Slot) -> SizeFault:
        remedy = f"{more_room(self.keys, slot)} or a fuller shape"
        return SizeFault("gives labels too small to read", remedy)

    def other_sizes(self, slot: Slot) -> list[Size]:
        """Fewer dots, each number as one row of them."""
        counts = [self.params.dots]
        while counts[-1] > FEWEST_DOTS:
            counts.append(max(FEWEST_DOTS, int(FEWER * counts[-1])))
        return [Size(count, 1) for count in counts[1:]]

    def resized(self, size: Size) -> "DotsSettings":
        return self.of(self.keys, self.params._replace(dots=size.columns), self.words)

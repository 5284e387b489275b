"""Following one letter, sound or picture among others that look like it."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzlebook.canvas.pictures import Icon, Picture, file_or_text
from puzzlebook.kinds.shared.lessons.labels import PICTURE_SAMPLE
from puzzlebook.text.rude_words import RudeWords
from puzzlebook.text.typeface import is_emoji

# What children take for each other. These decide puzzles, so once released they never change.
CONFUSED = (
    "b d p q", "m n u w", "a e o c", "i j l t f", "h k r", "g y", "s z", "v x",
    "B D P R", "M N W V", "C G O Q", "E F L T", "sh ch th wh", "6 9 8", "2 5 3", "1 7 4",
)  # fmt: skip
LONG_ROW = 20  # signs; no listed word is longer


class Following(NamedTuple):
    sign: Icon
    against: tuple[Icon, ...]

    @property
    def spec(self) -> dict[str, object]:
        return {"follow": file_or_text(self.sign), "against": list(map(file_or_text, self.against))}

    @property
    def icons(self) -> dict[str, Icon]:
        """All its signs, the right one first, by the text that stands for each."""
        return {label_of(icon): icon for icon in (self.sign, *self.against)}

    @property
    def pictures(self) -> set[Icon]:
        return set(filter(is_picture, self.icons.values()))

    @property
    def samples(self) -> list[str]:
        return [PICTURE_SAMPLE if is_picture(icon) else text for text, icon in self.icons.items()]

    @property
    def rivals(self) -> list[tuple[str, str]]:
        right, *others = self.icons
        return [(right, other) for other in others]

    def caption(self, words: Mapping[str, str]) -> str:
        """A picture file has no name that a child could read, so the first one is pointed to."""
        if isinstance(self.sign, Picture):
            return words.get("follow_first", "")
        sign = self.sign if is_emoji(self.sign) else f"“{self.sign}”"
        return words.get("follow", "").replace("{sign}", sign)

    def rude_words(self, language: str) -> RudeWords:
        """But for any that a row of the right sign cannot help spelling."""
        return RudeWords.of(language, [label_of(self.sign) * LONG_ROW])


def confused_with(sign: Icon) -> tuple[Icon, ...]:
    family = next((signs.split() for signs in CONFUSED if sign in signs.split()), [])
    return tuple(other for other in family if other != sign)


def label_of(icon: Icon) -> str:
    return icon.path.name if isinstance(icon, Picture) else icon


def is_picture(icon: Icon) -> bool:
    return isinstance(icon, Picture) or is_emoji(icon)

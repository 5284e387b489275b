"""A pupil, however they were listed."""

from dataclasses import dataclass, field

from puzzlebook.core.errors import SourcePlace


@dataclass(frozen=True)
class Pupil:
    """Only the name and the level enter a seed, so only they tell two pupils apart."""

    name: str
    level: int | None = None
    place: SourcePlace = field(default=SourcePlace("pupils"), compare=False)
    group: str = field(default="", compare=False)
    first_name: str = field(
        default="", compare=False
    )  # if the list has it apart, or a preferred one
    last_name: str = field(default="", compare=False)  # if the list has it apart

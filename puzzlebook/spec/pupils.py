"""A pupil, however they were listed."""

from dataclasses import dataclass, field

from puzzlebook.core.errors import SourcePlace


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None
    place: SourcePlace = field(default=SourcePlace("pupils"), compare=False)

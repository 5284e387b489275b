"""What a photocopier would spoil of a lesson."""

from collections.abc import Iterable, Iterator

from puzzlebook.art.icons import COLOR
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.interface import Slot
from puzzlebook.text.typeface import is_emoji


def look_alikes(
    rivals: Iterable[tuple[str, str]], slot: Slot, at: SourcePlace
) -> Iterator[Problem]:
    """A warning of right and wrong answers that only their colours tell apart."""
    pairs = [pair for pair in rivals if any(map(is_emoji, "".join(pair)))]
    if not pairs or slot.style.icons.ink == COLOR:
        return
    from puzzlebook.canvas.look_alikes import look_alike  # slow to import

    if alike := [f"{quoted(a)} and {quoted(b)}" for a, b in pairs if look_alike(a, b)]:
        message = f"emoji print in black ink, where these look alike: {', '.join(alike)}"
        yield Problem(at, f"{message}; use words, or pictures of different shapes")

"""The small pieces that messages are made of."""

from collections.abc import Iterable, Sequence


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: object) -> str:
    whole = str(text)
    return f'"{whole}"' if len(whole) <= 80 else f'"{whole[:77]}..."'


def listing(words: Iterable[object], last: str = "or") -> str:
    *rest, final = map(str, words)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def first_few(words: Sequence[object]) -> str:
    return listing([*words[:8], *["more"] * (len(words) > 8)], "and")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)

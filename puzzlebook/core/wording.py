"""The small pieces that messages are made of."""

from collections.abc import Iterable, Sequence

LONGEST_QUOTE = 80  # characters
MOST_NAMED = 8  # words that `first_few` names


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer the terminal."""
    return "".join(
        character if character.isprintable() else character.encode("unicode_escape").decode()
        for character in text
    )


def quoted(text: object) -> str:
    """The text in double quotes, cut short if it is long."""
    shown = str(text)
    if len(shown) > LONGEST_QUOTE:
        shown = shown[: LONGEST_QUOTE - len("...")] + "..."
    return f'"{shown}"'


def listing(words: Iterable[object], last: str = "or") -> str:
    """The words as in "a, b or c", with `last` before the final one."""
    *rest, final = map(str, words)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def first_few(words: Sequence[object]) -> str:
    """The words as in "a, b and c". A long list is cut short, and ends in "and more"."""
    if len(words) > MOST_NAMED:
        words = [*words[:MOST_NAMED], "more"]
    return listing(words, "and")


def counted(number: int, noun: str) -> str:
    """The number with its noun, as in "1 page" or "1,200 pages"."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("ch") else f"{noun}s"

"""A book's entries, opened out into their single puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from puzzlebook.book.groups import for_group
from puzzlebook.book.insert_entries import Insert
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.kinds.interface import CommonKeys, EntryItem

Item = EntryItem[CommonKeys]


def entry_items(
    book: BookSpec, pupil_level: int | None = None, group: str = ""
) -> Iterator[Item | Insert]:
    """The book in order, before its `changes`."""
    numbers = count(1)
    for section in book.sections:
        if not isinstance(section, tuple):
            yield section
            continue
        entries = [for_group(entry, book, group) for entry in section]
        totals = [entry.puzzle_count for entry in entries]
        first_numbers: dict[int, int] = {}
        for position, (turn, index) in enumerate(_dealt_in_turn(totals)):
            number = next(numbers)
            yield EntryItem(
                keys=entries[turn],
                index=index,
                total=totals[turn],
                number=number,
                first_number=first_numbers.setdefault(turn, number),
                position=position,
                language=book.language,
                version=book.format_defaults,
                pupil_level=pupil_level,
            )


def changed(item: Item, book: BookSpec) -> Item:
    """The item with the keys that `changes` has for its number, which must have some."""
    return replace(item, keys=item.keys.overlaid(book.changes[item.number]))


def _dealt_in_turn(totals: list[int]) -> Iterator[tuple[int, int]]:
    """Whose turn it is, and which of its puzzles comes. One that has run out is passed over."""
    for index in range(max(totals, default=0)):
        yield from ((turn, index) for turn, total in enumerate(totals) if index < total)

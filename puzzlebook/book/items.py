"""A book's entries, opened out into their single puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from puzzlebook.book.insert_entries import Insert
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.kinds.interface import CommonKeys, EntryItem

Item = EntryItem[CommonKeys]


def entry_items(book: BookSpec, pupil_level: int | None = None) -> Iterator[Item | Insert]:
    """The book in order, before its `changes`."""
    numbers = count(1)
    for entry in book.entries:
        if isinstance(entry, CommonKeys):
            total = entry.puzzle_count
            for index in range(total):
                number, version = next(numbers), book.format_defaults
                yield EntryItem(entry, index, total, number, book.language, version, pupil_level)
        else:
            yield entry


def changed(item: Item, book: BookSpec) -> Item:
    """The item with the keys that `changes` has for its number, which must have some."""
    return replace(item, keys=item.keys.overlaid(book.changes[item.number]))

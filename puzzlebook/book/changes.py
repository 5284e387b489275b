"""The key `changes`: each is read as an entry of the kind of puzzle that it falls on."""

from collections.abc import Iterator
from itertools import islice

from puzzlebook.book.entries import entry_model
from puzzlebook.book.items import Item, entry_items
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import CommonKeys, EntryItem
from puzzlebook.kinds.registry import DEFAULT_KIND
from puzzlebook.spec.nodes import ParseContext


def with_changes_read(book: BookSpec, context: ParseContext) -> BookSpec:
    """The book with keys in place of the tables that stand under `changes`."""
    puzzles = (item for item in entry_items(book) if isinstance(item, EntryItem))
    reached = islice(puzzles, max(book.changes, default=0))
    kinds = {item.number: item.keys.kind_name for item in reached}
    changes = {
        number: entry_model(kinds.get(number, DEFAULT_KIND)).model_validate(node, context=context)
        for number, node in book.changes.items()
    }
    return book.model_copy(update={"changes": changes})


def impossible_changes(items: list[Item], book: BookSpec) -> Iterator[Problem]:
    for number, change in book.changes.items():
        if number <= len(items):
            yield from _unchangeable(items[number - 1], change)
        else:
            nouns = {item.keys.noun for item in items}
            noun = nouns.pop() if len(nouns) == 1 else "puzzle"
            message = f"there is no {noun} {number} to change; the last is {len(items)}"
            yield Problem(change.place(), message)


def _unchangeable(item: Item, change: CommonKeys) -> Iterator[Problem]:
    for name in change.model_fields_set & {"scene", "background"}:
        if item.position % item.keys.per_page:
            message = f"a page has one {name}; change that of the first puzzle on it"
            yield Problem(change.place(name), message)
    if change.gives("count"):
        yield Problem(
            change.place("count"), "a change is of one puzzle; count belongs in an entry of pages"
        )
    if change.gives("groups"):
        yield Problem(change.place("groups"), "groups belongs in an entry of pages")
    if dict(change)["puzzle"] != item.keys.kind_name:
        message = (
            f"puzzle {item.number} is a {item.keys.noun}; another kind needs its own entry in pages"
        )
        yield Problem(change.place("puzzle"), message)

"""The key `groups`: other entry keys for the pupils of each ability group."""

from collections.abc import Iterator

from puzzlebook.book.entries import DEFAULT_KINDS_ALONE, group_model
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.wording import counted, listing, quoted
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.kinds.registry import DEFAULT_KIND
from puzzlebook.spec.nodes import MappingNode, ParseContext, fold


def with_groups_read(book: BookSpec, context: ParseContext) -> BookSpec:
    """The book with each of its own groups read once for each of its kinds."""
    kinds = book.kind_names or [DEFAULT_KIND]
    groups = {
        name: {
            kind: group_model(kind).model_validate(_share_of(kind, kinds, node), context=context)
            for kind in kinds
        }
        for name, node in book.groups.items()
    }
    return book.model_copy(update={"groups": groups})


def for_group(entry: CommonKeys, book: BookSpec, group: str) -> CommonKeys:
    """The entry with the book's keys for this group, and then its own."""
    of_book = [kinds[entry.kind_name] for name, kinds in book.groups.items() if _is(name, group)]
    of_entry = [keys for name, keys in _groups_of(entry).items() if _is(name, group)]
    for keys in of_book + of_entry:
        entry = entry.overlaid(keys)
    return entry


def groups_in_use(book: BookSpec) -> list[str]:
    """One name for each group that has keys, and "" if anyone gets the entries as they stand."""
    named = {fold(name): name for name in _places(book)}
    is_anyone_left = any(fold(pupil.group) not in named for pupil in book.pupils)
    return [*([""] if is_anyone_left or not book.pupils else []), *named.values()]


def group_warnings(book: BookSpec) -> Iterator[Problem]:
    """Groups that have keys and no pupils, or pupils and no keys: most likely a slip of the pen."""
    places = _places(book)
    if not places:
        return
    listed = {fold(pupil.group) for pupil in book.pupils}
    for name, place in places.items():
        if fold(name) not in listed:
            advice = 'give the class list a column headed "group", and put this name in it'
            yield Problem(place, f"no pupil is in the group {quoted(name)}; {advice}")
    for group in sorted(listed - set(map(fold, places))):
        first, *others = [pupil for pupil in book.pupils if fold(pupil.group) == group]
        who = first.name + (f" and {counted(len(others), 'other')}" if others else "")
        cause = f"{quoted(first.group)} is not {listing(places)}" if group else "there is no group"
        yield Problem(first.place, f"for {who} {cause}, so the entries are used as they stand")


def _share_of(kind: str, kinds: list[str], node: MappingNode | None) -> MappingNode | None:
    """The keys that are this kind's. Those that are no kind's are kept, to be reported."""
    own, *every = (set(map(fold, group_model(each).model_fields)) for each in (kind, *kinds))
    if node is None:
        return None
    others = set[str]().union(*every) - own
    if kind != DEFAULT_KIND and DEFAULT_KIND in kinds:  # as under `defaults`
        others.update(DEFAULT_KINDS_ALONE)
    return MappingNode((pair for pair in node.items() if fold(pair[0]) not in others), node.place)


def _places(book: BookSpec) -> dict[str, SourcePlace]:
    """Each group's name, with where it is first given keys."""
    places = {name: book.place("groups") for name in book.groups}
    for entry in book.entries:
        if isinstance(entry, CommonKeys):
            for name, keys in _groups_of(entry).items():
                places.setdefault(name, keys.place())
    return places


def _groups_of(entry: CommonKeys) -> dict[str, CommonKeys]:
    groups: dict[str, CommonKeys] = dict(entry)["groups"]
    return groups


def _is(name: str, group: str) -> bool:
    return fold(name) == fold(group)

"""A spec that `extends` another, merged with it into one tree."""

from collections.abc import Callable, Collection

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec import values
from puzzlebook.spec.fields import named_file
from puzzlebook.spec.files import read_text, reason
from puzzlebook.spec.nodes import MappingNode, Node, ParseContext, ScalarNode, fold
from puzzlebook.spec.parsing import parse

LONGEST_CHAIN = 10  # of specs that extend one another; it also stops a cycle


def extended(
    node: Node,
    source: str,
    context: ParseContext,
    taken_whole: Callable[[], Collection[str]],
    depth: int = 0,
) -> MappingNode:
    """The spec's keys, merged over those of each spec that it extends.

    The keys that `taken_whole` gives replace the base's, where other tables are merged.
    """
    if not isinstance(node, MappingNode):
        place = SourcePlace(source, 1, 1) if node is None else node.place
        raise SpecError.at(place, 'a spec is a set of keys; the smallest is "pages: [{}]"')
    version = _version_of(node)
    parent = node.find("extends")
    if not isinstance(parent, ScalarNode):
        return node
    try:
        if depth >= LONGEST_CHAIN:
            raise ValueError(f"these specs extend each other, or over {LONGEST_CHAIN} in a chain")
        path = named_file(parent, context)
    except (ValueError, OSError) as error:
        message = f"extends cannot be {quoted(parent)}; {reason(error)}"
        raise SpecError.at(parent.place, message) from error
    parent_node = parse(read_text(path), path, context)
    base = extended(parent_node, str(path), context, taken_whole, depth + 1)
    inherited = _version_of(base) or values.FIRST_VERSION
    if (written := node.find("version")) and version != inherited:
        message = f"an edition has the version of the spec that it extends, which is {inherited}"
        raise SpecError.at(written.place, f"{message}; remove this line")
    own = MappingNode((pair for pair in node.items() if not _is_empty_version(*pair)), node.place)
    return _merged(own, base, set(map(fold, taken_whole())))


def _is_empty_version(name: str, value: Node) -> bool:
    """Any other key with nothing after it goes back to its default, but a version may not."""
    return fold(name) == "version" and value is None


def _merged(own: MappingNode, base: MappingNode, taken_whole: Collection[str]) -> MappingNode:
    """A spec's own keys over its base's. Tables within both, such as `cover`, are merged too."""
    base_values = {fold(name): value for name, value in base.items()}
    pairs = []
    for name, value in own.items():
        inherited = base_values.get(fold(name))
        if (
            isinstance(value, MappingNode)
            and isinstance(inherited, MappingNode)
            and fold(name) not in taken_whole
        ):
            value = _merged(value, inherited, taken_whole)
        pairs.append((name, value))
    return MappingNode(pairs, own.place).over(base)


def _version_of(table: MappingNode) -> int | None:
    """The version that a spec names. Raises SpecError for one that this release cannot read.

    It is checked first and reported alone, or a newer spec's keys would be reported as unknown.
    """
    version = table.find("version")
    if version is None:
        return None
    if not isinstance(version, ScalarNode):
        raise SpecError.at(
            version.place, f"version takes one number, such as {values.LATEST_VERSION}"
        )
    try:
        return values.version(version.strip())
    except ValueError as error:
        message = f"version cannot be {quoted(version)}; {error}"
        raise SpecError.at(version.place, message) from error

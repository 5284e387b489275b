"""A user's SVG file, checked and tidied before its shapes are read."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, ParseError, fromstring

MOST_BYTES = 10**7
MOST_ELEMENTS = 50_000  # counting each copy that a <use> makes
DEEPEST = 100  # levels of nesting
NOT_SVG = "it is not a whole SVG picture; save it again as plain SVG"
TOO_COMPLEX = f"it is over the limit of {MOST_ELEMENTS:,} shapes or {DEEPEST} levels; simplify it"

# Elements that the reader would draw where they stand, though they show only where they are used.
DEFINITIONS = ("mask", "marker", "symbol", "pattern", "clipPath", "filter")


def svg_tree(data: bytes) -> Element:
    """The file's elements, without namespaces. Raises ValueError with the reason."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is over the limit of {MOST_BYTES // 10**6} MB; simplify it")
    try:
        root = fromstring(data)
    except (ParseError, LookupError) as error:
        raise ValueError(NOT_SVG) from error
    for element in root.iter():
        element.tag = _local(element.tag)
        if target := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
            element.set("href", target)
    if root.tag != "svg":
        raise ValueError(NOT_SVG)
    _refuse_if_huge(root)
    _gather_definitions(root)
    return root


def by_id(root: Element) -> dict[str, Element]:
    """The elements that have an id, under the reference to each: "#name"."""
    return {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}


def _local(tag: str) -> str:
    """An SVG element's own name. An editor's private elements keep their namespaces."""
    return tag.removeprefix("{http://www.w3.org/2000/svg}")


def _refuse_if_huge(root: Element) -> None:
    """A few lines of <use> can stand for billions of shapes, or for themselves."""
    named = by_id(root)

    def parts(element: Element) -> Iterator[Element]:
        yield from element
        if element.tag == "use" and element.get("href") in named:
            yield named[element.attrib["href"]]

    @cache
    def count(element: Element, depth: int) -> int:
        if depth > DEEPEST:
            raise ValueError(TOO_COMPLEX)
        return 1 + sum(count(part, depth + 1) for part in parts(element))

    if count(root, 0) > MOST_ELEMENTS:
        raise ValueError(TOO_COMPLEX)


def _gather_definitions(root: Element) -> None:
    """Move the style sheets and all definitions to the start, where the reader looks for them."""
    gathered = Element("defs")
    for tags in (("style",), DEFINITIONS):
        for parent in list(root.iter()):
            gathered.extend(child for child in parent if child.tag in tags)
            parent[:] = [child for child in parent if child.tag not in tags]
    root.insert(0, gathered)

"""From an item of an entry to a dot-to-dot's settings."""

from collections.abc import Iterator

from puzzlebook.canvas.marks import Marks
from puzzlebook.canvas.pictures import file_or_text
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.dot_to_dot.labels import Labels
from puzzlebook.kinds.dot_to_dot.puzzle import DotsParams
from puzzlebook.kinds.dot_to_dot.settings import DotsSettings
from puzzlebook.kinds.dot_to_dot.spec_keys import FEWEST_DOTS, DotToDotKeys
from puzzlebook.kinds.interface import Bookwide, Dealer, EntryItem, Slot
from puzzlebook.kinds.shared.capacity import count_at_level, likely_side
from puzzlebook.kinds.shared.levels import USUAL_LEVEL, at_level
from puzzlebook.kinds.shared.silhouettes import Shape

Item = EntryItem[DotToDotKeys]

DOTS = (15, 25, 45, 70, 99)  # for each level
# For an entry that names no shape. They decide puzzles, so a released list never changes.
SIMPLE_PICTURES = "🐟🐳🏠🍄🍐🍎🚀🐢🦆🎃👻🐬🍦🍓🔔🚗"
FINER_PICTURES = "🦕🦖🐘🦋🐇🐿🦈🐓🐪🦏🏰⛄🦉🐌🌵🐕🐈🦢🦭🐖🚂🐎🦒"
SIMPLE_UP_TO = 30  # dots
USUAL_TYPE = 9  # points
PICTURE_SHARE = 0.4  # of the paper: more than other puzzles, since no list stands beside it
EXAMPLE = DotsParams(Shape("name", "star"), 10, Labels(1))


def settle_dots(item: Item, book: Bookwide) -> DotsSettings:
    keys, labels = item.keys, _labels(item)
    if keys.dots:
        dots = item.along(keys.dots.first, keys.dots.last)
    else:
        dots = len(labels.texts(round(at_level(DOTS, item.level or USUAL_LEVEL))))
    shape = item.turn_of(keys.shape) or _next_picture(book.dealer, dots)
    book.dealer.take([file_or_text(shape.icon)])
    params = DotsParams(shape, dots, labels, item.level)
    return DotsSettings.of(keys, params if keys.dots else _legible(params, item, book), book.words)


def label_conflicts(item: Item) -> Iterator[Problem]:
    dots, labels = item.keys.dots, _labels(item)
    if dots and labels.step is None and item.along(dots.first, dots.last) > len(labels.alphabet):
        message = f"there are only {len(labels.alphabet)} letters; use fewer dots, or numbers"
        yield Problem(item.keys.place("dots"), message)


def solved_example(seed: str, slot: Slot) -> Marks:
    settings = DotsSettings.of(DotToDotKeys.model_construct(), EXAMPLE, slot.style.words)
    return settings.example_in(slot, seed)


def _labels(item: Item) -> Labels:
    return Labels(item.turn_of(item.keys.labels), item.keys.language)


def _next_picture(dealer: Dealer, dots: int) -> Shape:
    """Few dots need a plain outline."""
    is_simple = dots <= SIMPLE_UP_TO
    pictures = SIMPLE_PICTURES if is_simple else SIMPLE_PICTURES + FINER_PICTURES
    return Shape("emoji", dealer.offered(pictures, favored=FINER_PICTURES)[0])


def _legible(params: DotsParams, item: Item, book: Bookwide) -> DotsParams:
    """With no more dots than its level's share of those that the paper is likely to hold."""
    side = likely_side(book, item.keys.per_page, PICTURE_SHARE)
    smallest = book.text_size or USUAL_TYPE
    counts = range(max(DOTS), FEWEST_DOTS, -1)
    legible = (dots for dots in counts if params._replace(dots=dots).likely_type(side) >= smallest)
    dots = count_at_level(DOTS, item.level or USUAL_LEVEL, next(legible, FEWEST_DOTS))
    return params._replace(dots=max(FEWEST_DOTS, min(dots, params.dots)))

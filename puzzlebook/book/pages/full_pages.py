"""Sharing a row of items out among pages, so that only the last page has empty slots."""


def full_pages(allowed: list[set[int]]) -> list[int]:
    """The number of slots on each page, for the fewest pages that hold the items in order.

    `allowed` has, for each item, the numbers of slots that its page may have. Any item may also
    stand alone. Of two ways that are equally short, the one with more on its early pages is taken.
    """
    total = len(allowed)
    # Both are by the item that opens a page, and are filled in from the end.
    slots = [0] * total
    pages_needed = [0] * (total + 1)
    for first in reversed(range(total)):
        pages_after = {
            count: pages_needed[min(first + count, total)] for count in _counts_from(first, allowed)
        }
        fewest = min(pages_after.values())
        slots[first] = max(count for count, pages in pages_after.items() if pages == fewest)
        pages_needed[first] = fewest + 1

    counts = []
    first = 0
    while first < total:
        counts.append(slots[first])
        first += slots[first]
    return counts


def _counts_from(first: int, allowed: list[set[int]]) -> set[int]:
    """The numbers of slots that suit all the items of a page that opens with this one."""
    return {1} | {
        count
        for count in allowed[first]
        if all(count in counts for counts in allowed[first : first + count])
    }

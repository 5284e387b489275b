"""Only the last page of an answer key has empty slots."""

import random
from collections import Counter

import pytest

from puzzlebook.book.pages.full_pages import full_pages
from tests.support import built_book

COUNTS = (1, 2, 4, 6)


def up_to(*most):
    return [{count for count in COUNTS if count <= limit} for limit in most]


def every_split(allowed):
    if not allowed:
        yield []
        return
    for count in set.intersection(*allowed[:1]):
        if all(count in counts for counts in allowed[:count]):
            yield from ([count, *rest] for rest in every_split(allowed[count:]))


@pytest.mark.parametrize(
    ("most", "counts"),
    [
        ((), []),
        ((6,) * 8, [6, 6]),
        ((6, 6, 6, 2, 2, 2), [2, 2, 2]),
        ((6, 6, 6, 6, 6, 4, 4, 4), [4, 4]),
        ((6, 6, 6, 1, 6), [2, 1, 1, 6]),
        ((6,) * 6 + (4,) * 4 + (2,), [6, 4, 2]),
    ],
)
def test_splits(most, counts):
    assert full_pages(up_to(*most)) == counts


def test_no_split_is_shorter():
    rng = random.Random(1)
    for _ in range(200):
        allowed = up_to(*rng.choices(COUNTS, weights=(1, 2, 4, 8), k=rng.randint(1, 11)))
        splits = list(every_split(allowed))
        assert full_pages(allowed) in splits
        assert len(full_pages(allowed)) == min(map(len, splits))


@pytest.mark.parametrize("book", [{}, {"pupils": ["Ada", "Ben"]}])
def test_a_key_of_mixed_sizes_has_full_pages(book):
    entries = [{"size": 4, "count": 5}, {"size": "46x20"}, {"size": 4, "count": 2}]
    built = built_book(*entries, answers={"per_page": 6}, **book)
    answers = [placed for placed in built.interior.placements if placed.slot.is_answer]
    assert [placed.plan for placed in answers] == list(built.puzzles)
    assert all(placed.plan.settings.roominess(placed.slot) >= 1 for placed in answers)
    body = built.layout.body
    filled = Counter()
    for placed in answers:
        filled[placed.page] += placed.slot.box.width * placed.slot.box.height
    *earlier, _ = filled.values()
    assert min(earlier) > 0.78 * body.width * body.height

"""Advice for a puzzle that does not fit."""

from puzzlebook.kinds.interface import CommonKeys, Slot

LARGE_PRINT = 12  # points, above which smaller type is worth advising


def more_room(keys: CommonKeys, slot: Slot) -> str:
    remedies = ["use larger paper"]
    if keys.per_page > 1:
        remedies.append("fewer to a page")
    if slot.style.smallest_type > LARGE_PRINT:
        remedies.append("a smaller text_size")
    return " or ".join(remedies)

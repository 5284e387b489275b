"""Reading what is typed or pasted into one of the form's larger boxes, as a value of the spec."""

import re
from collections.abc import Callable

from puzzlebook.spec.class_list import parse_class_list
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil
from puzzlebook.spec.values import LEVELS, ONE_LEVEL

LIST_MARK = re.compile(r"^(\d+[.)]|[-–•*·])\s+")
BETWEEN_WORDS, BETWEEN_CELLS = re.compile(r"[\n\t,;]"), re.compile(r"[|\t]")


def _lines(text: str, *_: object) -> object:
    return _one_or_all([line.strip() for line in text.splitlines()])


def _words(text: str, *_: object) -> object:
    """From a list with numbers or bullets, or from a row or a column of a spreadsheet."""
    return _one_or_all([LIST_MARK.sub("", word.strip()) for word in BETWEEN_WORDS.split(text)])


def _one_or_all(texts: list[str]) -> object:
    items = list(filter(None, texts))
    return items[0] if len(items) == 1 else items or None


def _questions(text: str, *_: object) -> object:
    rows = (BETWEEN_CELLS.split(line) for line in text.splitlines() if line.strip())
    return [_question(*map(str.strip, cells)) for cells in rows] or None


def _question(ask: str, answer: str = "", *wrong: str) -> object:
    return {"ask": ask, "answer": answer, "wrong": list(filter(None, wrong)) or None}


def _pupils(text: str, place: str, context: ParseContext) -> object:
    return list(map(_written, parse_class_list(text, place, context))) or None


def _written(pupil: Pupil) -> object:
    keys = {"group": pupil.group, "first_name": pupil.first_name}
    if pupil.level:
        whole, part = divmod(pupil.level, ONE_LEVEL)
        keys["difficulty"] = str(pupil.level / ONE_LEVEL) if part else LEVELS[whole - 1]
    given = {name: value for name, value in keys.items() if value}
    return {"name": pupil.name, **given} if given else pupil.name


# By the names that keys give as `typed_as`. Each takes the text, its place and the context.
READERS: dict[str, Callable[[str, str, ParseContext], object]] = {
    "lines": _lines,
    "words": _words,
    "rows": _questions,
    "pupils": _pupils,
    "word-list": lambda text, *_: text.strip() or None,  # the spec's own reader takes any form
}

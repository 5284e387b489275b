"""The form: its controls, and the spec that their values make."""

from collections.abc import Mapping

from puzzlebook.art.icons import COLOR
from puzzlebook.book.choice_lists import choices
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import Control, options_of, typed
from puzzlebook.kinds.registry import DEFAULT_KIND, kind_named
from puzzlebook.spec.class_list import parse_class_list
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil
from puzzlebook.spec.values import LATEST_VERSION, LEVELS, ONE_LEVEL

KIND = kind_named(DEFAULT_KIND)  # the form makes one entry, of this kind
RAMP_RISE = 2  # levels from the start to the end of each ramp that is offered


def controls() -> dict[str, list[Control]]:
    """The controls under each heading, with the choices that the spec itself defines."""
    offered = choices()
    kind_controls = KIND.controls()
    noun = KIND.name.capitalize()
    ramp_ends = zip(LEVELS, LEVELS[RAMP_RISE:], strict=False)
    ramps = {f"{low}..{high}": f"From {low} to {high}" for low, high in ramp_ends}
    return {
        "Page": [
            Control("title", "Title", "text", f"{noun} Time"),
            Control("layout", "Layout", options=options_of(offered["layouts"]), value="worksheet"),
            Control("paper", "Paper", options=options_of(offered["papers"])),
            Control("language", "Language", options=offered["languages"]),
            Control("scene", "Scene", options=options_of(["none", *offered["scenes"]])),
            Control("color", "In color", "checkbox"),
            Control("count", "How many", "number", "1"),
            Control("per_page", f"{noun}s to a page", options=options_of(offered["per_page"])),
        ],
        noun: [
            Control("difficulty", "Difficulty", options=options_of(LEVELS) | ramps, value="easy"),
            *kind_controls.puzzle,
            Control("show_solution", "Show the solution", "checkbox"),
            Control("answers", "Answer key", "checkbox", "on"),
        ],
        "Class": [
            *kind_controls.teaching,
            Control("pupils", "Class list", "textarea", hint="One name a line, or pasted columns"),
        ],
    }


def spec_from(fields: Mapping[str, str], context: ParseContext) -> dict[str, object]:
    """The spec that the form's values make. The spec's own rules and limits will judge them."""
    given = {name: text.strip() for name, text in fields.items() if text.strip()}
    book: dict[str, object] = {"version": LATEST_VERSION}
    if "title" in given:
        book["title"] = given["title"]
    book |= _picked(given, "layout", "paper", "language", "seed")
    if "color" in given:
        book["ink"] = COLOR
    book["answers"] = "answers" in given
    if pupils := _pupils(fields.get("pupils", ""), context):  # a leading tab is an empty cell
        book["pupils"] = pupils
    return book | {"pages": [_entry(given)]}


def explained(problem: Problem) -> str:
    """A problem as the form shows it. Only the class list has lines to point to."""
    place = problem.place
    return f"Class list, line {place.line}: {problem.message}" if place.line else problem.message


def _entry(given: dict[str, str]) -> dict[str, object]:
    """The one entry of the spec's `pages`."""
    entry = _picked(given, "count", "per_page", "difficulty", "scene") | KIND.entry_from_form(given)
    if "show_solution" in given:
        entry["show_solution"] = True
    count = entry.get("count")
    if isinstance(count, int) and count > 0:  # each item of a typed list gets its puzzle
        lists = (value for value in entry.values() if isinstance(value, list))
        entry["count"] = max([count, *map(len, lists)])
    return entry


def _picked(given: dict[str, str], *names: str) -> dict[str, object]:
    """The values of the named fields, without those that are empty or "none"."""
    return {name: typed(given[name]) for name in names if given.get(name, "none") != "none"}


def _pupils(text: str, context: ParseContext) -> list[object]:
    """A pasted class list as the spec's `pupils`. Levels are read in hundredths."""
    return [_written(pupil) for pupil in parse_class_list(text, "Class list", context)]


def _written(pupil: Pupil) -> object:
    level = pupil.level and pupil.level / ONE_LEVEL
    keys = {"difficulty": level, "group": pupil.group}
    given = {name: value for name, value in keys.items() if value}
    return {"name": pupil.name, **given} if given else pupil.name

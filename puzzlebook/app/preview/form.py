"""The form: its controls, and the spec that their values make."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzlebook.book.schema import choices
from puzzlebook.core.errors import Problem
from puzzlebook.spec.class_list import read_class_list
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.values import LEVELS


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    kind: str = "select"  # or text, number, textarea, checkbox
    value: str = ""
    options: dict[str, str] = field(default_factory=dict)
    hint: str = ""


def controls() -> dict[str, list[Control]]:
    """In groups, with the choices that the spec itself defines."""
    offered = choices()

    def named(kind: str, **first: str) -> dict[str, str]:
        return first | {name: name.replace("_", " ").capitalize() for name in offered[kind]}

    climbs = {f"{a}..{b}": f"From {a} to {b}" for a, b in zip(LEVELS, LEVELS[2:], strict=False)}
    themes = named("themes", themes="A different one each", arrows="Arrows", dots="Dots")
    return {
        "Page": [
            Control("title", "Title", "text", "Maze Time"),
            Control("layout", "Layout", options=named("layouts"), value="worksheet"),
            Control("paper", "Paper", options=named("papers")),
            Control("language", "Language", options=offered["languages"]),
            Control("count", "How many", "number", "1"),
            Control("per_page", "Mazes to a page", options=named("per_page")),
        ],
        "Maze": [
            Control(
                "difficulty", "Difficulty", options=named("difficulties") | climbs, value="easy"
            ),
            Control("size", "Size", "text", hint="Optional: 12x16"),
            Control("grid", "Grid", options=named("grids")),
            Control("shape", "Shape", options=named("shapes", none="None")),
            Control("algorithm", "Algorithm", options=named("algorithms")),
            Control("theme", "Theme", options=themes),
            Control("markers", "Start and finish markers", "checkbox", "on"),
            Control("show_solution", "Show the solution", "checkbox"),
            Control("answers", "Answer key", "checkbox", "on"),
        ],
        "Class": [
            Control("lesson", "Lesson", options=named("lessons", none="None")),
            Control("task", "Words, step, picture or questions", "textarea"),
            Control("pupils", "Class list", "textarea", hint="One name a line, or pasted columns"),
        ],
    }


# For each lesson, what the task box starts with and how it is explained.
TASKS = {
    "spell": ("BUTTERFLY", "One word a line; each gets a maze"),
    "count_by": ("5", "The step to count in"),
    "collect": ("🍬", "One emoji"),
    "quiz": (
        "7 × 8 | 56 | 54 | 63\n6 × 7 | 42 | 36 | 48",
        "Question | right answer | wrong answers",
    ),
}


def spec_from(fields: Mapping[str, str], context: ParseContext) -> dict[str, object]:
    """Nothing is judged here: the spec's own rules and limits do that."""
    given = {name: text.strip() for name, text in fields.items() if text.strip()}

    def picked(*names: str) -> dict[str, object]:
        return {name: _typed(given[name]) for name in names if given.get(name, "none") != "none"}

    entry = picked("count", "per_page", "difficulty", "size", "grid", "shape", "algorithm")
    entry["markers"] = given.get("theme", "arrows") if "markers" in given else "none"
    if "show_solution" in given:
        entry["show_solution"] = True
    if lessons := _lessons(given.get("lesson", "none"), given.get("task", "")):
        entry["lesson"] = lessons
        if isinstance(count := entry.get("count"), int):
            entry["count"] = count and max(count, len(lessons))
    book: dict[str, object] = {"title": given["title"]} if "title" in given else {}
    book |= picked("layout", "paper", "language", "seed") | {"answers": "answers" in given}
    if pupils := _pupils(given.get("pupils", ""), context):
        book["pupils"] = pupils
    return book | {"pages": [entry]}


def explained(problem: Problem) -> str:
    """The form has no lines to point to, and the messages name their keys."""
    place = problem.place
    return f"Class list, line {place.line}: {problem.message}" if place.line else problem.message


def _typed(text: str) -> object:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text


def _lessons(kind: str, task: str) -> list[dict[str, object]]:
    lines = [line.strip() for line in task.splitlines() if line.strip()]
    if kind == "quiz":
        rows = ([part.strip() for part in line.split("|")] for line in lines)
        return [{kind: [{"ask": r[0], "answer": "".join(r[1:2]), "wrong": r[2:]} for r in rows]}]
    items = [item.strip() for line in lines for item in line.split(",") if item.strip()] or [""]
    return [{kind: _typed(i) if kind == "count_by" else i} for i in items] if kind != "none" else []


def _pupils(text: str, context: ParseContext) -> list[object]:
    return [
        {"name": pupil.name, "difficulty": pupil.level / 100} if pupil.level else pupil.name
        for pupil in read_class_list(text, "Class list", context)
    ]

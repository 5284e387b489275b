"""What users pick a maze's keys from: the lists of choices, the flags and the form."""

from collections.abc import Mapping

from puzzlebook.art.themes import THEMES
from puzzlebook.kinds.interface import Control, Flag, FormControls, options_of, typed
from puzzlebook.kinds.maze import spec_keys
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS
from puzzlebook.kinds.maze.lessons.spec_keys import LessonKeys
from puzzlebook.kinds.shared.silhouettes import NAMES
from puzzlebook.kinds.shared.spec_keys import SHAPE
from puzzlebook.text.words import built_in

FLAGS = (
    Flag("size", "Columns x rows, such as 12x16."),
    Flag("algorithm", "See: puzzlebook list algorithms.", takes_list=True),
    Flag("grid", "square, hex, triangle, circle, octagon or organic.", takes_list=True),
    Flag("shape", 'A name such as heart, an emoji, or "{text: HELLO}".', takes_list=True),
    Flag("picture", "false leaves a shape's art out."),
    Flag("reveal", "A shape that the colored route draws.", takes_list=True),
    Flag("walls", "lines, pipes, sketch or trail."),
    Flag("markers", "arrows, dots, themes, or one such as mouse.", takes_list=True),
    Flag("spell", "Words for routes to spell: CAT,DOG.", under="lesson", takes_list=True),
    Flag("count_by", "The step that the route counts in.", under="lesson"),
    Flag("collect", "An emoji to count along the route.", under="lesson"),
)

AUTOMATIC = {"none": "Automatic"}  # the option that leaves its key out

# For each lesson, what the form's task box starts with and how it is explained.
TASKS = {
    "spell": ("BUTTERFLY", "One word a line; each gets a maze"),
    "count_by": ("5", "The step to count in"),
    "collect": ("🍬", "One emoji"),
    "quiz": (
        "7 × 8 | 56 | 54 | 63\n6 × 7 | 42 | 36 | 48",
        "Question | right answer | wrong answers",
    ),
}


def maze_choices() -> dict[str, dict[str, str]]:
    plain = {
        "algorithms": spec_keys.ALGORITHM.names,
        "strategies": spec_keys.PICK.names,
        "grids": spec_keys.GRID.names,
        "shapes": NAMES,
        "walls": spec_keys.WALL_STYLE.names,
        "places": spec_keys.PLACE.names,
        "markers": [name for name in spec_keys.MARKERS.names if name not in THEMES],
    }
    lessons = LessonKeys.model_fields
    return {group: dict.fromkeys(names, "") for group, names in plain.items()} | {
        "themes": {name: built_in("en")[name] for name in THEMES},
        "lessons": {name: str(field.description) for name, field in lessons.items()},
    }


def maze_controls() -> FormControls:
    themes = {"themes": "A different one each"} | options_of(["arrows", "dots", *THEMES])
    task = "Words, step, picture or questions"
    return FormControls(
        puzzle=(
            Control("size", "Size", "text", hint="Optional: 12x16"),
            Control("grid", "Grid", options=AUTOMATIC | options_of(spec_keys.GRID.names)),
            Control("shape", "Shape", options=options_of(SHAPE.names)),
            Control("reveal", "Hidden picture", options=options_of(SHAPE.names)),
            Control("walls", "Walls", options=options_of(spec_keys.WALL_STYLE.names)),
            Control("algorithm", "Algorithm", options=AUTOMATIC | options_of(ALGORITHMS)),
            Control("theme", "Theme", options=themes),
            Control("markers", "Start and finish markers", "checkbox", "on"),
        ),
        teaching=(
            Control("lesson", "Lesson", options=options_of(["none", *LessonKeys.model_fields])),
            Control("task", task, "textarea", follows="lesson", examples=TASKS),
        ),
    )


def maze_entry(fields: Mapping[str, str]) -> dict[str, object]:
    """The keys that the filled-in controls set."""
    entry: dict[str, object] = {
        name: typed(fields[name])
        for name in ("size", "grid", "shape", "reveal", "walls", "algorithm")
        if fields.get(name, "none") != "none"
    }
    entry["markers"] = fields.get("theme", "arrows") if "markers" in fields else "none"
    if entry["markers"] == "themes" and fields.get("scene", "none") != "none":
        del entry["markers"]  # the scene has its own heroes
    if fields.get("lesson", "none") != "none":
        entry["lesson"] = _lessons(fields["lesson"], fields.get("task", ""))
    return entry


def _lessons(name: str, task: str) -> list[dict[str, object]]:
    """One quiz with a question for each line, or else a lesson for each item of the task."""
    lines = [line.strip() for line in task.splitlines() if line.strip()]
    if name == "quiz":
        return [{name: [_question(line) for line in lines]}]
    items = [item.strip() for line in lines for item in line.split(",") if item.strip()]
    return [{name: typed(item) if name == "count_by" else item} for item in items or [""]]


def _question(line: str) -> dict[str, object]:
    ask, *answers = (part.strip() for part in line.split("|"))
    return {"ask": ask, "answer": answers[0] if answers else "", "wrong": answers[1:]}

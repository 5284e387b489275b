"""What users pick a maze's keys from: the lists of choices, the flags and the form."""

from collections.abc import Mapping

from puzzlebook.art.themes import THEMES
from puzzlebook.kinds.interface import Control, Flag, FormControls, options_of, typed
from puzzlebook.kinds.maze import spec_keys
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS
from puzzlebook.kinds.shared.lessons.spec_keys import LESSON_NAMES, LessonKeys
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
    Flag("count_from", "The first number of that count.", under="lesson", key="from"),
    Flag("count_to", "Its last number.", under="lesson", key="to"),
    Flag("collect", "An emoji to count along the route.", under="lesson"),
    Flag("between", "The range of that count: 3..12.", under="lesson"),
    Flag("clue", "For each word to spell: a clue or an emoji.", under="lesson", takes_list=True),
    Flag("follow", "A letter, sound or emoji that marks the route.", under="lesson"),
    Flag("against", "Those to tell it from: d,p,q.", under="lesson"),
    Flag("quiz", "A CSV or Excel file of questions.", under="lesson"),
    Flag("quiz_pick", "How many of them each puzzle asks.", under="lesson", key="pick"),
    Flag("math", "add, subtract, multiply, divide or fractions.", "lesson.math", key="operation"),
    Flag("numbers", "The tables for --math: 6,7,8.", under="lesson.math"),
    Flag("up_to", "The largest number for --math.", under="lesson.math"),
    Flag("questions", "How many for --math.", under="lesson.math"),
)

COLLECTED = "3..12"  # so that neighbours have different counts
AUTOMATIC = {"none": "Automatic"}  # the option that leaves its key out

# For each lesson, what the form's task box starts with and how it is explained.
TASKS = {
    "spell": ("BUTTERFLY", "One word a line; each gets a maze"),
    "count_by": ("5", "The step to count in"),
    "collect": ("🍬", "One emoji"),
    "math": ("multiply 6 7 8", "add, subtract, multiply, divide or fractions, and any tables"),
    "follow": ("b d p q", "The one to follow, and those to tell it from"),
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
        "lessons": {name: str(lessons[name].description) for name in LESSON_NAMES},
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
            Control("lesson", "Lesson", options=options_of(["none", *LESSON_NAMES])),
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
    if name in ("math", "follow"):
        return [_of_words(name, line.replace(",", " ").split()) for line in lines or [""]]
    items = [item.strip() for line in lines for item in line.split(",") if item.strip()]
    beside = {"between": COLLECTED} if name == "collect" else {}
    return [{name: typed(item) if name == "count_by" else item, **beside} for item in items or [""]]


def _of_words(name: str, words: list[str]) -> dict[str, object]:
    if name == "follow":
        sign, *against = words or [""]
        return {name: sign, "against": against} if against else {name: sign}
    keys = {
        "operation": [word for word in words if not word[0].isdigit()],
        "numbers": [typed(word) for word in words if word[0].isdigit()],
    }
    return {name: {key: values for key, values in keys.items() if values}}


def _question(line: str) -> dict[str, object]:
    ask, *answers = (part.strip() for part in line.split("|"))
    return {"ask": ask, "answer": answers[0] if answers else "", "wrong": answers[1:]}

"""What users pick a maze's keys from: the lists of choices and the flags."""

from puzzlebook.art.themes import THEMES
from puzzlebook.kinds.interface import Flag
from puzzlebook.kinds.maze import spec_keys
from puzzlebook.kinds.shared.lessons.spec_keys import LESSON_NAMES, LessonKeys
from puzzlebook.kinds.shared.silhouettes import NAMES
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

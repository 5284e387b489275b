"""The values of the keys that put art on a puzzle's page."""

from typing import Annotated

from puzzlebook.art.scene import NAMES, Scene
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.geometry import Box
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ConvertedField, ScalarReader, named_file, one_or_more
from puzzlebook.spec.nodes import ParseContext, ScalarNode, fold
from puzzlebook.spec.values import AllowedWords

PERCENT = 100
PICTURE_ENDINGS = value_types.PICTURE_ENDINGS["x-file"].split(",")
NONE, ALL = "none", "scenes"
SCENE = AllowedWords(
    (NONE, ALL, *NAMES),
    {"false": NONE, "all": ALL, "dinosaur": "dinosaurs", "sea": "ocean", "city": "town"},
    also="a scene's file",
)


def _scenes(scalar: ScalarNode, context: ParseContext) -> tuple[Scene, ...]:
    """The scenes that one word stands for, to be taken in turn."""
    from puzzlebook.art.scene_files import bundled_scene, read_scene  # slow to import

    if "." in scalar:
        path = named_file(scalar, context)
        if path.suffix.lower() in PICTURE_ENDINGS:
            raise ValueError('a picture is no scene; to stand the puzzle on it, write "background"')
        return (read_scene(path, context),)
    name = SCENE(scalar.strip())
    return tuple(map(bundled_scene, {NONE: (), ALL: NAMES}.get(name, (name,))))


def _background(scalar: ScalarNode, context: ParseContext) -> Picture | None:
    if fold(scalar) in NAMES:
        raise ValueError(f"background takes a picture's file; write scene: {fold(scalar)}")
    return None if fold(scalar) == NONE else value_types.picture(scalar, context)


def _area(percents: tuple[float, ...]) -> Box:
    """As shares of a picture, from its bottom left."""
    if len(percents) != len(Box._fields):
        raise ValueError("area takes left, top, right and bottom, as in [10%, 25%, 90%, 85%]")
    left, top, right, bottom = (percent / PERCENT for percent in percents)
    if left >= right or top >= bottom:
        raise ValueError("area is measured from the top left, so its last two must be the larger")
    return Box(left, 1 - bottom, right, 1 - top)


_Percent = Annotated[
    float, ScalarReader.text(values.number(0, PERCENT), {"type": ["string", "number"]})
]

_SCENE_HINTS = {"x-pictures": "scenes", "x-file": ".yaml,.yml", "x-labels": {ALL: "All in turn"}}
SceneChoice = Annotated[
    tuple[Scene, ...], ScalarReader(_scenes, value_types.suggesting(*SCENE.names) | _SCENE_HINTS)
]
Background = Annotated[Picture | None, ScalarReader(_background, value_types.PICTURE_FILE)]
Area = Annotated[Box | None, ConvertedField(Annotated[object, one_or_more(_Percent)], _area)]

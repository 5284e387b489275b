"""Reading a scene's file, whether it is bundled or the user's own."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import create_model

from puzzlebook.art import scene
from puzzlebook.art.bundle import artwork, scenery_names
from puzzlebook.art.edges import EDGES
from puzzlebook.art.scene import Figure, Layer, Palette, Prop, Scene, Specks, Story
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.errors import refuse
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ConvertedField, ScalarReader, key, one_or_more, word_or_keys
from puzzlebook.spec.files import read_text
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import MappingNode, ParseContext, ScalarNode, fold
from puzzlebook.spec.parsing import parse
from puzzlebook.spec.value_types import STRING, Line, Switch
from puzzlebook.spec.values import AllowedWords
from puzzlebook.text.typeface import is_emoji, tidy
from puzzlebook.text.words import LANGUAGES

FOLDER = Path(__file__).parent / "scenes"
PERCENT = 100
MOST_OF_A_PROP = 20
USUAL_HEIGHT = 0.15  # of a layer
# In a colour's weakest channel, so that a pencil shows and `check` can tell the two apart.
LIGHTEST_LINES, DARKEST_FLOOR = 0.55, 0.75
LAYER_PLACES = {"top": scene.AT_TOP, "horizon": scene.AT_HORIZON, "foot": scene.AT_FOOT}
FACINGS = {"left": scene.LEFT, "front": scene.FRONT, "right": scene.RIGHT}


def _picture(scalar: ScalarNode, context: ParseContext) -> Icon:
    name = tidy(scalar)
    if "." in name:
        return value_types.picture(scalar, context)
    if artwork(name) or is_emoji(name):
        return name
    in_short = 'an emoji, a picture file, or a name from "puzzlebook list scenery"'
    return AllowedWords(scenery_names(), in_short=in_short)(name)


def _share(most: int) -> ScalarReader:
    return ScalarReader.text(lambda text: values.number(1, most)(text) / PERCENT, STRING)


def _layer_place(text: str) -> float:
    if fold(text) in LAYER_PLACES:
        return LAYER_PLACES[fold(text)]
    if not text[:1].isdigit():
        raise ValueError("choose top, horizon, foot, or a share of the way between the last two")
    return values.number(0, PERCENT)(text) / PERCENT


def _floor_color(text: str) -> Color:
    if min(color := values.color(text)) < DARKEST_FLOOR:
        raise ValueError("a pencil would hardly show on it; choose a paler colour")
    return color


def _line_color(text: str) -> Color:
    if min(color := values.color(text)) > LIGHTEST_LINES:
        raise ValueError("it would hardly show on the floor; choose a stronger colour")
    return color


def _one_of(*names: str) -> ScalarReader:
    return ScalarReader.choice(AllowedWords(names))


_Picture = Annotated[Icon, ScalarReader(_picture, STRING)]
_Color = Annotated[Color, ScalarReader.text(values.color)]
_FloorColor = Annotated[Color, ScalarReader.text(_floor_color)]
_LineColor = Annotated[Color, ScalarReader.text(_line_color)]
_Place = Annotated[str, _one_of(*scene.PLACES)]


class ColorKeys(SpecModel):
    sky: _Color = key("Behind everything.", WHITE)
    floor: _FloorColor = key("Under a puzzle.", WHITE)
    lines: _LineColor = key("A puzzle's lines.", scene.BLACK_AND_WHITE.lines)
    path: _FloorColor = key("The floor of trails and pipes.", WHITE)
    accent: _LineColor = key("Headings, arrows and solutions.", scene.BLACK_AND_WHITE.accent)


class LayerKeys(SpecModel):
    required = ("color",)

    edge: Annotated[str, _one_of(*EDGES)] = key("The shape of its edge.", "hills")
    color: _Color = key("Its colour.", WHITE)
    at: Annotated[float, ScalarReader.text(_layer_place)] = key("Where it lies.", scene.AT_HORIZON)
    height: Annotated[float, _share(200)] = key("How far its edge rises and falls.", USUAL_HEIGHT)


class FigureKeys(SpecModel):
    required = ("picture",)

    picture: _Picture = key("An emoji, the name of a bundled picture, or a file.", "")
    size: Annotated[float, _share(400)] = key("As a share of a hero's size.", 1)
    faces: Annotated[str | None, _one_of(*FACINGS)] = key("The way that the picture faces.")
    flies: Switch = key("Whether it is in the air.", False)
    flat: Switch = key("Whether it lies flat on the ground.", False)

    def figure(self) -> Figure:
        faces = FACINGS[self.faces] if self.faces else Figure.of(self.picture).faces
        return Figure(self.picture, self.size, faces, self.flies, self.flat)


class PropKeys(FigureKeys):
    where: _Place = key("Where it belongs.", scene.MIDDLE)
    most: Annotated[int, value_types.counting(1, MOST_OF_A_PROP)] = key("How many to a page.", 1)


class SpeckKeys(SpecModel):
    required = ("shape", "color")

    shape: Annotated[str, _one_of(*SPECKS)] = key("What they are.", "dots")
    color: _Color = key("Their colour.", WHITE)
    where: _Place = key("Where they belong.", scene.MIDDLE)


def _figure(given: Icon | FigureKeys) -> Figure:
    return given.figure() if isinstance(given, FigureKeys) else Figure.of(given)


def _captions(given: str | SpecModel) -> tuple[tuple[str, str], ...]:
    if isinstance(given, str):
        return (("", given),)
    return tuple((language, text) for language, text in given if text)


_caption_keys: dict[str, Any] = {name: (Line, key("In this language.", "")) for name in LANGUAGES}
CaptionKeys = create_model("CaptionKeys", __base__=SpecModel, **_caption_keys)
_Figure = Annotated[Any, ConvertedField(word_or_keys(_Picture, FigureKeys), _figure)]


class StoryKeys(SpecModel):
    required = ("hero", "goal")

    hero: _Figure = key("Who sets out.")
    goal: _Figure = key("What is at the finish.")
    caption: Annotated[Any, ConvertedField(word_or_keys(Line, CaptionKeys), _captions)] = key(
        "One text, or one for each language.", ()
    )

    without: Annotated[tuple[Icon, ...], one_or_more(_Picture)] = key("Props like its goal.", ())

    def story(self) -> Story:
        return Story(self.hero, self.goal, self.caption, self.without)


_Stories = Annotated[tuple[StoryKeys, ...], one_or_more(StoryKeys)]


class SceneKeys(SpecModel):
    required = ("heroes",)

    colors: ColorKeys = key("The palette.", ColorKeys.model_construct())
    middle: Annotated[str, _one_of("ground", "open")] = key("What fills the page.", "ground")
    material: Annotated[str, _one_of(*scene.MATERIALS)] = key(
        "What a maze is built of.", scene.PLAIN
    )
    backdrop: Annotated[tuple[LayerKeys, ...], one_or_more(LayerKeys)] = key("Its layers.", ())
    border: Annotated[tuple[Any, ...], one_or_more(word_or_keys(_Picture, FigureKeys))] = key(
        "Its plants.", ()
    )
    props: Annotated[tuple[PropKeys, ...], one_or_more(PropKeys)] = key("What stands in it.", ())
    specks: Annotated[tuple[SpeckKeys, ...], one_or_more(SpeckKeys)] = key("What fills in.", ())
    heroes: _Stories = key("They take turns.", ())
    picture_heroes: _Stories = key("More of them, for picture mazes only.", ())

    def scene(self) -> Scene:
        return Scene(
            palette=Palette(**dict(self.colors)),
            is_open=self.middle == "open",
            material=self.material,
            backdrop=self._layers(),
            border=tuple(map(_figure, self.border)),
            props=tuple(Prop(prop.figure(), prop.where, prop.most) for prop in self.props),
            specks=tuple(Specks(each.shape, each.color, each.where) for each in self.specks),
            stories=tuple(each.story() for each in self.heroes),
            picture_stories=tuple(each.story() for each in self.picture_heroes),
        )

    def _layers(self) -> tuple[Layer, ...]:
        """Ground needs a horizon, to tell it from the sky. If none is given, it has that colour."""
        layers = tuple(Layer(**dict(layer)) for layer in self.backdrop)
        if self.middle == "open" or any(layer.at == scene.AT_HORIZON for layer in layers):
            return layers
        return Layer("hills", self.colors.sky, scene.AT_HORIZON, USUAL_HEIGHT), *layers


def read_scene(path: Path, context: ParseContext) -> Scene:
    """The scene in a file. Its mistakes are noted in the context, or raise ValueError."""
    node = parse(read_text(path), path, context)
    if not isinstance(node, MappingNode):
        raise ValueError("it is not a scene; start one with: puzzlebook new --scene ocean")
    return SceneKeys.model_validate(node, context=context).scene()


def bundled_scene_file(name: str) -> Path:
    return FOLDER / f"{name}.yaml"


@cache
def bundled_scene(name: str) -> Scene:
    context = ParseContext()
    found = read_scene(bundled_scene_file(name), context)
    refuse(context.problems)
    return found

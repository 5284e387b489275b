"""A scene as data. Sizes are shares of the size of a hero."""

from collections.abc import Collection, Iterable
from math import ceil
from typing import NamedTuple

from puzzlebook.art.bundle import artwork
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import BLACK, WHITE, Color

NAMES = (
    "meadow", "ocean", "space", "jungle", "dinosaurs", "farm",
    "town", "castle", "winter", "christmas", "halloween", "easter",
)  # fmt: skip

SKY, HORIZON, MIDDLE, FOOT = PLACES = ("sky", "horizon", "middle", "foot")
AT_TOP, AT_HORIZON, AT_FOOT = -1.0, 0.0, 1.0  # where a layer lies; any other, between the last two
PLAIN, HEDGE, BLOCKS, STONES = MATERIALS = ("plain", "hedge", "blocks", "stones")  # of walls

LEFT, FRONT, RIGHT = -1, 0, 1  # the way that a picture faces
RIGHT_FACING = "🚀✈🛩🛫🛬🐌☄🛷🪁🏄🚴🏇"  # the other bundled pictures face left, or are symmetrical
TALL = 1  # the size from which a plant stands at the back of a thicket
LARGE = 1.3  # the size from which a figure is a lorry, a building or the like
PLANTS_BY_GUEST = 0.9  # low plants are scaled by this, times the size of a guest among them
NEVER_MIRRORED = "🌍🌎🌏🏪🏫🏥🏦🏨"


class Palette(NamedTuple):
    sky: Color
    floor: Color  # under a puzzle
    lines: Color  # of a puzzle
    path: Color  # the floor of a puzzle that is drawn as paths over the ground
    accent: Color  # for headings, arrows and solutions


BLACK_AND_WHITE = Palette(sky=WHITE, floor=WHITE, lines=BLACK, path=WHITE, accent=BLACK)


class Figure(NamedTuple):
    """A hero, a goal or a prop."""

    icon: Icon
    size: float = 1
    faces: int = FRONT
    flies: bool = False
    is_flat: bool = False  # it lies on the ground, and casts no shadow
    is_mirrored: bool = False  # on the page

    @classmethod
    def of(cls, icon: Icon) -> "Figure":
        """A user's picture is never turned round, since it may have words on it."""
        if not isinstance(icon, str) or icon in NEVER_MIRRORED:
            return cls(icon)
        return cls(icon, faces=RIGHT if icon in RIGHT_FACING else LEFT)

    @property
    def is_tall(self) -> bool:
        return self.size >= TALL

    @property
    def is_large(self) -> bool:
        return self.size >= LARGE and not self.is_flat

    def resized(self, share: float) -> "Figure":
        return self._replace(size=share * self.size)

    def facing(self, way: float) -> "Figure":
        """To the right if `way` is above 0, and to the left if it is below."""
        return self._replace(is_mirrored=self.faces * way < 0)


class Story(NamedTuple):
    hero: Figure
    goal: Figure
    captions: tuple[tuple[str, str], ...] = ()  # each a language, or "" for any, and its text
    without: tuple[Icon, ...] = ()  # pictures that could be taken for its goal

    def caption(self, language: str) -> str:
        texts = dict(self.captions)
        return texts.get(language, texts.get("", ""))


class Prop(NamedTuple):
    figure: Figure
    place: str
    most: int  # on one page

    @property
    def is_unique(self) -> bool:
        """As the sun is."""
        return self.most == 1


class Layer(NamedTuple):
    """A band of the backdrop, which runs from its edge to the bottom of the page or to the top."""

    edge: str
    color: Color
    at: float
    height: float


class Specks(NamedTuple):
    """Small marks that fill what the props leave."""

    shape: str
    color: Color
    place: str


class Scene(NamedTuple):
    palette: Palette
    is_open: bool  # whether things float in its middle, as in water, or stand on it
    material: str  # what a maze is built of
    backdrop: tuple[Layer, ...]
    border: tuple[Figure, ...]  # the plants that grow round the page
    props: tuple[Prop, ...]
    specks: tuple[Specks, ...]
    stories: tuple[Story, ...]
    picture_stories: tuple[Story, ...]  # more of them, for picture mazes only

    def props_at(self, *places: str) -> tuple[Prop, ...]:
        return tuple(prop for prop in self.props if prop.place in places)

    def without_props_at(self, place: str) -> "Scene":
        return self._replace(props=tuple(prop for prop in self.props if prop.place != place))

    def stands(self, figure: Figure, place: str) -> bool:
        """Whether the figure casts a shadow there."""
        is_on_ground = place == FOOT or (place == MIDDLE and not self.is_open)
        return is_on_ground and not (figure.flies or figure.is_flat)

    def guest(self, hero: Figure, size: float) -> Prop:
        """A hero with no puzzle to solve. It swims or floats where the scene's props do."""
        return Prop(hero._replace(size=size), MIDDLE if self.is_open else FOOT, 1)

    @property
    def bystanders(self) -> list[Figure]:
        """The heroes that can wait at the foot of a page."""
        heroes = [story.hero for story in self.stories]
        return [hero for hero in heroes if not self.is_in_sky(hero)] or heroes

    def is_in_sky(self, hero: Figure) -> bool:
        """Whether it belongs there when it has no puzzle to solve."""
        return hero.flies and not self.is_open

    def thinned(self, times: int) -> "Scene":
        """With so many times fewer of each prop, and fewer sorts of them in its middle."""
        middle = self.props_at(MIDDLE)
        dropped = middle[ceil(len(middle) / times) :]
        kept = (prop for prop in self.props if prop not in dropped)
        return self._replace(props=tuple(p._replace(most=ceil(p.most / times)) for p in kept))

    def giving_way(self, share: float) -> "Scene":
        """With its low plants, and the props in its middle, at a share of their size."""
        border = (plant if plant.is_tall else plant.resized(share) for plant in self.border)
        props = (
            prop._replace(figure=prop.figure.resized(share)) if prop.place == MIDDLE else prop
            for prop in self.props
        )
        return self._replace(border=tuple(border), props=tuple(props))

    def scaled_to(self, guest: Figure) -> "Scene":
        """Without the props of its middle, and with low plants smaller than the guest."""
        return self.without_props_at(MIDDLE).giving_way(min(1, PLANTS_BY_GUEST * guest.size))

    def without(self, icons: Collection[Icon]) -> "Scene":
        """Without any prop or plant that could be taken for one of these."""
        return self._replace(
            border=tuple(each for each in self.border if not looks_like(each.icon, icons)),
            props=tuple(each for each in self.props if not looks_like(each.figure.icon, icons)),
        )


def looks_like(icon: Icon, others: Iterable[Icon]) -> bool:
    """Whether a child could take the picture, or a part of it, for one of the others."""
    return any(_shown_by(icon) & _shown_by(other) for other in others)


def _shown_by(icon: Icon) -> set[Icon]:
    art = artwork(icon) if isinstance(icon, str) else None
    return {icon, *art.shows} if art else {icon}

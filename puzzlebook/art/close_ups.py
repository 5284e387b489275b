"""A scene on land, seen from near the ground, for a picture that fills the page.

Among trees and houses of the usual size, a duck or an apple would be a monster.
"""

from puzzlebook.art.plants import is_tall
from puzzlebook.art.scene import SKY, Prop, Scene

ZOOM = 1.4  # times the usual unit
IN_SKY = 0.82  # of that zoom, for what is far off


def in_close_up(scene: Scene) -> Scene:
    """Only its sky and its low plants. Trees and houses are left to the skyline."""
    return scene._replace(
        border=tuple(plant for plant in scene.border if not is_tall(plant)),
        props=tuple(map(_in_wide_sky, scene.props_at(SKY))),
    )


def _in_wide_sky(prop: Prop) -> Prop:
    """There are more clouds, but still only one sun."""
    return Prop(prop.figure.resized(IN_SKY), SKY, 2 * prop.most if prop.most > 1 else 1)

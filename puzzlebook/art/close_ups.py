"""A scene on land, seen from near the ground, for a picture that fills the page.

Among trees and houses of the usual size, a duck or an apple would be a monster.
"""

from puzzlebook.art.scene import SKY, Prop, Scene

ZOOM = 1.4  # times the usual unit
IN_SKY = 0.82  # of that zoom, for what is far off
SHRUB = 0.7  # the size of a border's plants, if none of them is low


def in_close_up(scene: Scene) -> Scene:
    """Only its sky and its low plants. Trees and houses are left to the skyline."""
    low = tuple(plant for plant in scene.border if not plant.is_tall)
    return scene._replace(
        border=low or tuple(plant._replace(size=SHRUB) for plant in scene.border),
        props=tuple(map(_in_wide_sky, scene.props_at(SKY))),
    )


def _in_wide_sky(prop: Prop) -> Prop:
    """There are more clouds, but still only one sun."""
    return Prop(prop.figure.resized(IN_SKY), SKY, 1 if prop.is_unique else 2 * prop.most)

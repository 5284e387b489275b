"""Any plain page on a white card, with its scene round it and along its foot."""

from collections.abc import Callable
from dataclasses import replace

from puzzlebook.art.scene import FOOT, Scene
from puzzlebook.book.pages.art_frames import within_frame
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.panels import PanelStyle
from puzzlebook.book.pages.scenery import Scenery, palette_of

PADDING = 16  # points at scale 1, within the card
UNIT = 0.15  # the size of a hero, as a share of the page's
GROUND = 0.62  # units of the scene that show under the card
GUEST_SIZE = 0.68  # units, for a hero who stands there
FOOT_RISE = -0.2  # units from the card's foot to the edge of the foreground
HORIZON = 0.25  # of the card's height, from its top


def on_cards(
    make: Callable[[PageLayout], list[Page]], scene: Scene, layout: PageLayout
) -> list[Page]:
    """The pages that `make` lays out for the card's area. On a tiny page there is no card."""
    area, unit = within_frame(layout.body, layout), UNIT * layout.body.nominal_size
    box = area.above(area.bottom + GROUND * unit)
    style = PanelStyle(palette_of(scene, layout.style.icons), layout.scale)
    inside = style.face(box).inset(PADDING * layout.scale)
    if min(inside.width, inside.height) < layout.smallest_body:
        return make(layout)
    # Beside the card there is room only for props so small that they would look like stickers.
    scene = scene._replace(props=scene.props_at(FOOT))
    horizon, foot = box.top - HORIZON * box.height, box.bottom + FOOT_RISE * unit
    pages = []
    for index, page in enumerate(make(replace(layout, own_body=inside))):
        seed = layout.book.seed, page.heading, len(page.marks), index
        hero = scene.bystanders[index % len(scene.bystanders)]
        guest = scene.guest(hero, GUEST_SIZE * hero.size)
        art = Scenery(
            scene, layout.style.icons, seed, unit, guests=(guest,), horizon=horizon, foot=foot
        )
        pages.append(replace(page, marks=style.panel(box) + page.marks, art=art))
    return pages

"""White panels, which carry text over art."""

from dataclasses import dataclass

from puzzlebook.art.icons import OUTLINE_COLOR
from puzzlebook.art.scene import BLACK_AND_WHITE, Palette
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box

# In points at scale 1.
RADIUS, LINE, SHADOW_DROP = 16, 1.6, 3.5
PILL_PADDING_X, PILL_PADDING_Y = 16, 6

THINNEST_LINE = 0.8  # points at any scale
GOLD = Color.of_hex("#ffc83d")


@dataclass(frozen=True)
class PanelStyle:
    palette: Palette
    scale: float

    @property
    def is_in_color(self) -> bool:
        return self.palette != BLACK_AND_WHITE

    @property
    def ink(self) -> Color:
        """Of outlines and headings."""
        return OUTLINE_COLOR if self.is_in_color else BLACK

    def panel(self, box: Box) -> Marks:
        """A rounded box with an outline and a shadow, all of which lie within `box`."""
        line, drop = max(THINNEST_LINE, LINE * self.scale), SHADOW_DROP * self.scale
        face = self.face(box).inset(line / 2)
        radius = min(RADIUS * self.scale, face.width / 2, face.height / 2)
        outline, shadow = (figures.rectangle(face.moved(0, -dy), radius) for dy in (0, drop))
        return (
            Fill(shadow, self.palette.accent),
            Stroke(shadow, line, self.ink),
            Fill(outline, WHITE),
            Stroke(outline, line, self.ink),
        )

    def face(self, box: Box) -> Box:
        """The part of a panel that is not its shadow."""
        return box.above(box.bottom + SHADOW_DROP * self.scale)

    def pill_size(self, block: TextBlock) -> tuple[float, float]:
        if not block.lines:
            return 0, 0
        padding = 2 * PILL_PADDING_Y + SHADOW_DROP
        return block.width + 2 * PILL_PADDING_X * self.scale, block.height + padding * self.scale

    def pill(self, block: TextBlock, x: float, top: float) -> Marks:
        """The text on a panel just large enough, which hangs from a point."""
        if not block.lines:
            return ()
        width, height = self.pill_size(block)
        box = Box(x - width / 2, top - height, x + width / 2, top)
        return self.panel(box) + block.draw_centred(self.face(box))

    def inside_pill(self, area: Box) -> Box:
        """The widest that a pill's text may be in the area."""
        return area.inset(PILL_PADDING_X * self.scale, 0)

    def stars(self, box: Box, count: int, thinnest_line: float) -> Marks:
        fill = GOLD if self.is_in_color else BLACK
        return figures.rating(box, count, thinnest_line, fill, self.ink)

"""Looking for each dot, label and line of a dot-to-dot on its printed page."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box, between
from puzzlebook.kinds.dot_to_dot.drawing import DotsLayout
from puzzlebook.kinds.shared.proof_sheets import FINE_SCALE, INK, ProofSheet, lacks_ink


def dots_faults(
    layout: DotsLayout, order: Sequence[int], page: PrintedPage, box: Box
) -> Iterator[str]:
    sheet, texts = ProofSheet.of(page, layout.box, box), layout.labels.texts(len(order))
    dots = [layout.placed(layout.dotting.dots[index]) for index in order]
    radius, width = layout.dot_radius, layout.line_width
    shades = sheet.darkest([Box.at(dot, radius, radius) for dot in dots], FINE_SCALE)
    if lost := [text for text, shade in zip(texts, shades, strict=True) if shade > INK]:
        yield f"dot {lost[0]} is missing"
    if text := next(sheet.changed(layout.label_parts(order)), None):
        yield f"the label of dot {text} is wrong, or something touches it"
    middles = map(between, dots, [*dots[1:], dots[0]])
    shades = sheet.darkest([Box.at(middle, width, width) for middle in middles], FINE_SCALE)
    pairs = zip(texts, shades, strict=True)
    if wrong := [text for text, shade in pairs if lacks_ink(shade) == layout.slot.is_solved]:
        yield f"the line from dot {wrong[0]} is {'missing' if layout.slot.is_solved else 'drawn'}"

"""How far a page's art reaches: off its edges, or to a rounded frame within its margins."""

from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import ArtFrame
from puzzlebook.core.geometry import INCH, Box

# In points at scale 1.
FRAME_RADIUS = 16
FRAME_PADDING = 12  # between a frame and what a page holds
FRAME_INSET = 1  # for the width of its line

FROM_CUT = 0.25 * INCH  # a trimmer may wander half so far
INTO_GUTTER = 0.3  # of its width; the rest is lost in the binding


def art_frame(box: Box | None, number: int, layout: PageLayout) -> ArtFrame:
    """The frame on the page of this number. Without bleed it is the box, or else the body."""
    if not layout.book.bleeds:
        return rounded_frame(box or layout.body, layout.scale)
    trim = layout.from_corner(layout.job.trim_box(number), number)
    text, safe = layout.inside_margins, trim.inset(FROM_CUT)
    beside_text = text.inset(-INTO_GUTTER * layout.gutter, 0)
    if number % 2:
        safe = safe._replace(left=max(safe.left, beside_text.left))
    else:
        safe = safe._replace(right=min(safe.right, beside_text.right))
    return ArtFrame(layout.from_corner(layout.job.page, number), safe)


def rounded_frame(box: Box, scale: float) -> ArtFrame:
    return ArtFrame(
        box.inset(FRAME_INSET), box.inset(FRAME_PADDING / 2 * scale), FRAME_RADIUS * scale
    )


def within_frame(area: Box, layout: PageLayout) -> Box:
    """What is left of an area for content, if art goes behind it."""
    return area if layout.book.bleeds else area.inset(FRAME_PADDING * layout.scale)

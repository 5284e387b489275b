"""What a certificate says under its heading: a trophy, its praise, and lines to fill in."""

from typing import NamedTuple

from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.name_line import name_line
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.registry import DEFAULT_KIND

Band = tuple[float, float]  # as shares of a height, from the top

PRAISE_TYPE, REASON_TYPE = FontSize(32, bold=True), FontSize(17)
TROPHY = "🏆"


class AwardBands(NamedTuple):
    trophy: Band
    praise: Band
    reason: Band
    name: Band
    date: Band


IN_BORDER = AwardBands((0.17, 0.36), (0.37, 0.46), (0.46, 0.67), (0.67, 0.77), (0.77, 0.87))
ON_CARD = AwardBands((0, 0.3), (0.31, 0.48), (0.48, 0.68), (0.68, 0.84), (0.84, 1))


def award(area: Box, bands: AwardBands, name: str, layout: PageLayout) -> Marks:
    words = layout.style.words
    names_others = set(layout.book.kind_names) - {DEFAULT_KIND} and "awarded_puzzles" in words
    has_own = layout.book.words and layout.book.words.gives("awarded")
    marks: Marks = ()
    for word, size, band in (
        ("well_done", PRAISE_TYPE, bands.praise),
        (
            "awarded_puzzles" if names_others and not has_own else "awarded",
            REASON_TYPE,
            bands.reason,
        ),
    ):
        box = area.band(*band)
        marks += layout.centred(words[word], layout.type(size), box).draw_centred(box)
    marks += (layout.style.icons.draw(TROPHY, area.band(*bands.trophy)),)
    marks += name_line(words["name"], area.band(*bands.name), layout, name)
    return marks + name_line(words["date"], area.band(*bands.date), layout)

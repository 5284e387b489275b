"""The names that can be chosen in a spec, for `puzzlebook list` and the form."""

from puzzlebook.art.bundle import scenery_names
from puzzlebook.art.scene import NAMES
from puzzlebook.art.themes import THEMES
from puzzlebook.book.cover_keys import STYLES
from puzzlebook.book.spec_keys import INK, LAYOUT
from puzzlebook.kinds.interface import PER_PAGE
from puzzlebook.kinds.registry import MODULES, all_kinds
from puzzlebook.press.printers import PRINTERS, STOCKS
from puzzlebook.spec import values
from puzzlebook.spec.languages import LANGUAGE_NAMES
from puzzlebook.text.fonts import FAMILIES
from puzzlebook.text.words import built_in


def choices() -> dict[str, dict[str, str]]:
    """Groups of names, such as "papers". Each name has a note, which may be empty."""
    without_notes = {
        "puzzles": MODULES,
        "difficulties": values.LEVELS,
        "scenes": NAMES,
        "scenery": scenery_names(),
        "inks": INK.names,
        "fonts": FAMILIES,
        "covers": STYLES,
        "papers": values.PAPERS,
        "layouts": LAYOUT.names,
        "per_page": list(map(str, PER_PAGE)),
        "printers": PRINTERS,
        "stocks": STOCKS,
    }
    return {
        **{group: notes for kind in all_kinds() for group, notes in kind.choices().items()},
        **{group: dict.fromkeys(names, "") for group, names in without_notes.items()},
        "languages": LANGUAGE_NAMES,
        "words": {name: text for name, text in built_in("en").items() if name not in THEMES},
    }

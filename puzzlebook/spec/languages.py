"""A language as people name it."""

from puzzlebook.core.wording import listing
from puzzlebook.spec.nodes import fold
from puzzlebook.text.words import LANGUAGES

LANGUAGE_NAMES = {
    "en": "English", "es": "Spanish", "fr": "French", "de": "German", "it": "Italian",
    "pt": "Portuguese", "nl": "Dutch", "pl": "Polish", "uk": "Ukrainian", "lt": "Lithuanian",
    "sr": "Serbian",
}  # fmt: skip


def any_language(text: str) -> str:
    """The code of the built-in language that "French" or "pt-BR" means, or else the text."""
    by_name = {fold(name): code for code, name in LANGUAGE_NAMES.items()}
    if fold(text) in by_name:
        return by_name[fold(text)]
    code = text.lower().replace("_", "-")
    base = code.split("-")[0]
    is_latin_variant = "latn" in code  # such as sr-Latn: the built-in Serbian is Cyrillic
    return base if base in LANGUAGES and not is_latin_variant else text


def built_in_language(text: str) -> str:
    """As `any_language`, but raises ValueError for one that is not built in."""
    code = any_language(text)
    if code not in LANGUAGES:
        raise ValueError(f"choose {listing(LANGUAGES)}")
    return code

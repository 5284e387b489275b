"""The words of a class list that are not names, in the built-in languages. Model-written."""

import re
import unicodedata

from puzzlebook.spec import values
from puzzlebook.spec.nodes import fold

LEVEL_WORDS = {
    "beginner": "principiante, débutant, débutante, Anfänger, Anfängerin, iniciante, "
    "początkujący, початківець, початковий, pradedantysis, почетник, početnik",
    "easy": "fácil, facile, leicht, einfach, makkelijk, gemakkelijk, łatwy, легкий, легко, "
    "lengvas, лако, лак, lako",
    "medium": "medio, intermedio, moyen, moyenne, mittel, gemiddeld, średni, середній, "
    "vidutinis, средње, средњи, srednje",
    "hard": "difícil, difficile, schwer, schwierig, moeilijk, trudny, складний, важкий, важко, "
    "sunkus, тешко, тежак, teško",
    "expert": "experto, experta, Experte, Expertin, esperto, esperta, especialista, ekspert, "
    "експерт, ekspertas",
}
# The rows that gradebooks add. Words that are also first names, such as Suma, are left out.
LABELS = (
    "points possible, possible points, max points, maximum points, max score, maximum, minimum, "
    "out of, weight, student test, test student, average, averages, class average, class mean, "
    "overall average, median, class median, total, totals, class total, grand total, "
    "total students, total pupils, date, due date, "
    "promedio, fecha, moyenne, moyenne de la classe, Durchschnitt, Klassendurchschnitt, Gesamt, "
    "Summe, Datum, totale, media della classe, média da turma, gemiddelde, totaal, średnia, razem, "
    "середній бал, всього, разом, дата, vidurkis, iš viso, просек, укупно, датум"
)
# A line at the top is a title if it has one of these words.
TITLE_WORDS = (
    "class, classlist, roster, register, grade, year, room, school, students, pupils, names, "
    "clase, alumnos, classe, élèves, Klasse, Klassenliste, Namensliste, alunni, turma, alunos, "
    "klassenlijst, leerlingen, groep, klasa, klasy, uczniów, клас, класу, список, klasė, klasės, "
    "sąrašas, разред, одељење, списак"
)


def comparable(text: str) -> str:
    """The text folded, and without accents or punctuation, as these words are compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", fold(text))))


def comparable_words(words: str) -> frozenset[str]:
    """The comparable form of each of several words that are parted by commas."""
    return frozenset(map(comparable, words.split(",")))


_LEVELS = {
    word: values.level(level)
    for level, words in LEVEL_WORDS.items()
    for word in comparable_words(f"{level}, {words}")
}
_LABELS = comparable_words(LABELS)
_TITLE_WORDS = comparable_words(TITLE_WORDS)


def named_level(text: str) -> int | None:
    """The level that a word such as "easy" or "facile" names, in hundredths."""
    return _LEVELS.get(comparable(text))


def is_label(text: str) -> bool:
    """Whether the text is a gradebook's own, such as "Class average" or "Total: 28"."""
    before_figures = re.split(r"[:(\d]", text)[0]
    return comparable(before_figures) in _LABELS


def has_title_word(text: str) -> bool:
    """Whether the text is like "Class list" or "Year 3"."""
    return any(comparable(word) in _TITLE_WORDS for word in text.split())

"""Which cells of a table are its words, their clues and their topics."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import ParseContext, fold
from puzzlebook.spec.tables import Row, Table, filled_columns

Rows = tuple[Row, ...]

WORD, CLUE, TOPIC = "word", "clue", "topic"
HEADINGS = {
    WORD: "word words palabra palabras mot mots wort wörter parola parole palavra palavras woord"
    " woorden słowo słowa слово слова žodis žodžiai реч речи wordlist spellingwords vocabulary",
    CLUE: "clue clues hint hints definition definitions meaning description question picture emoji"
    " pista definición indice définition hinweis frage indizio definizione dica omschrijving"
    " aanwijzing wskazówka підказка užuomina траг",
    TOPIC: "topic topics theme category title puzzle week list tema thème thema temat тема",
}
ROLES = {name: role for role, names in HEADINGS.items() for name in names.split()}
BESIDE_OTHERS = {"answer": WORD, "answers": WORD, "term": WORD}  # alone, they may be words
MOST_TITLE_ROWS = 5  # above the headings
NUMBERING_DIGITS = 3

WORD_LIKE = re.compile(r"[\w'’-]+( [\w'’-]+)?")
LIST_MARK = re.compile(r"^(\d+[.)]|[-–•*·])\s+")
BEFORE_CLUE = re.compile(r": | [-–—=|] ")  # in a line such as "cat: it purrs"


class Listed(NamedTuple):
    """One word as it was written."""

    text: str
    clue: str
    topic: str
    place: SourcePlace
    folder: Path = Path()  # where a picture is looked for that its clue names


class _Header(NamedTuple):
    columns: dict[str, int]  # by their roles
    rows_above: int


def rank_by_headings(table: Table) -> tuple[int, ...]:
    """Best with the most headings, or else with lines such as "cat: soft, and purrs" whole."""
    header = _header(table)
    has_clues = all(
        len(row.filled) == 1 and BEFORE_CLUE.search(row.filled[0]) for row in table.rows
    )
    return len(header.columns) if header else 0, has_clues


def listed_in(table: Table, context: ParseContext) -> list[Listed]:
    """Raises SpecError if it cannot be told which cells are words."""
    if header := _header(table):
        _pass_over(table.rows[: header.rows_above], context)
        return list(_under_headings(table.rows[header.rows_above + 1 :], header.columns))
    titles = _titles_over_list(table.rows)
    _pass_over(table.rows[:titles], context)
    listed = list(_without_headings(table.rows[titles:]))
    clued = [each for each in listed if each.clue]
    if clued and (len(clued) < len(listed) or _are_like_words(each.clue for each in clued)):
        otherwise = "put one word on each line, with no comma"
        advice = f"if so, add a first row of {WORD}, {CLUE}; if not, {otherwise}"
        message = f"{quoted(clued[0].clue)} was read as a clue to {quoted(clued[0].text)}"
        context.warn(clued[0].place, f"{message}; {advice}")
    return listed


def _pass_over(titles: Rows, context: ParseContext) -> None:
    for row in titles:
        context.warn(row.place, f"{quoted(', '.join(row.filled))} is passed over, as a title")


def _titles_over_list(rows: Rows) -> int:
    """How many plain lines stand over a list that is all numbered or bulleted."""
    is_marked = [bool(LIST_MARK.match(row.cell(0))) for row in rows]
    titles = is_marked.count(False)
    return titles if titles < len(rows) / 2 and all(is_marked[titles:]) else 0


def _without_headings(rows: Rows) -> Iterator[Listed]:
    filled = filled_columns(rows)
    columns = list(filled)
    if len(columns) > 1 and _is_numbering(filled[columns[0]]):
        del columns[0]
    is_ragged = len({len(filled[column]) for column in columns}) > 1
    is_pairs = len(columns) == 2
    is_running_list = is_pairs and is_ragged and _are_like_words(filled[columns[1]])
    if len(rows) == 1 or len(columns) <= 1 or is_running_list:
        cells = ((row.cell(column), row.place) for row in rows for column in columns)
        yield from _in_lines([(text, place) for text, place in cells if text])
    elif is_pairs:
        yield from _under_headings(rows, dict(zip((WORD, CLUE), columns, strict=True)))
    else:
        advice = f"put one word on each line, or add a first row of {WORD}, {CLUE} and {TOPIC}"
        message = f"it cannot be told which of these {len(columns)} columns are words; {advice}"
        raise SpecError.at(rows[0].place, message)


def _are_like_words(texts: Iterable[str]) -> bool:
    """Whether none is plainly a clue: a sentence, an emoji or a file."""
    return all(WORD_LIKE.fullmatch(text.strip()) for text in texts)


def _in_lines(lines: list[tuple[str, SourcePlace]]) -> Iterator[Listed]:
    """A comma in a line parts two words, unless the lines look like words with their clues."""
    pieces = [text.split(",") for text, _ in lines]
    are_pairs = len(lines) > 1 and all(len(each) == 2 and each[1] for each in pieces)
    has_prose = not _are_like_words(piece for each in pieces for piece in each[1:] if piece)
    for text, place in lines:
        if BEFORE_CLUE.search(text):
            yield _listed_line(text, place)
        elif are_pairs or has_prose:
            yield _listed_line(text.replace(",", ": ", 1), place)
        else:
            yield from (_listed_line(word, place) for word in text.split(",") if word.strip())


def _listed_line(line: str, place: SourcePlace) -> Listed:
    """A word alone or with its clue, without any bullet or number in front."""
    text, *clue = BEFORE_CLUE.split(LIST_MARK.sub("", line), maxsplit=1)
    return Listed(text.strip(), "".join(clue).strip(), "", place)


def _is_numbering(cells: list[str]) -> bool:
    """Whether they count the rows, unlike the years of a history lesson."""
    numbers = [cell.rstrip(".)") for cell in cells]
    return len(cells) > 1 and all(n.isdecimal() and len(n) <= NUMBERING_DIGITS for n in numbers)


def _header(table: Table) -> _Header | None:
    """A row of headings has rows under it."""
    for index, row in enumerate(table.rows[:-1][: MOST_TITLE_ROWS + 1]):
        roles = ROLES | BESIDE_OTHERS if len(row.filled) > 1 else ROLES
        named = [(roles.get(fold(cell.rstrip(":"))), at) for at, cell in enumerate(row.cells)]
        columns = {role: at for role, at in reversed(named) if role}  # the first of each role
        is_plainly_header = len(columns) > 1 or index == 0
        if WORD in columns and is_plainly_header:
            return _Header(columns, index)
    return None


def _under_headings(rows: Rows, columns: dict[str, int]) -> Iterator[Listed]:
    topic = ""
    for row in rows:
        cells = {role: row.cell(column) for role, column in columns.items()}
        topic = cells.get(TOPIC) or topic  # a spreadsheet often names it on its first row alone
        if cells[WORD] or cells.get(CLUE):
            word = _listed_line(cells[WORD], row.place)
            yield word._replace(clue=cells.get(CLUE) or word.clue, topic=topic)

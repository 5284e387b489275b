"""The value of `word_list`, in any of its forms, as topics."""

import re
from collections.abc import Iterable, Iterator

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import SpecError
from puzzlebook.core.wording import counted, quoted
from puzzlebook.kinds.shared.word_lists.columns import (
    Listed,
    listed_in,
    rank_by_headings,
)
from puzzlebook.kinds.shared.word_lists.topics import ALL_TOPICS, bundled_topic, topic_names
from puzzlebook.kinds.shared.word_lists.words import LONGEST_WORD, SHORTEST_WORD, Topic, Word
from puzzlebook.spec import value_types
from puzzlebook.spec.fields import Turns, named_file
from puzzlebook.spec.files import reason
from puzzlebook.spec.nodes import (
    LONGEST_LIST,
    TOO_LONG,
    ListNode,
    MappingNode,
    Node,
    ParseContext,
    ScalarNode,
    fold,
)
from puzzlebook.spec.tables import parse_table, read_table
from puzzlebook.spec.values import nearest
from puzzlebook.text.scripts import check_separable
from puzzlebook.text.typeface import tidy

FILE_NAME = re.compile(r"[^,\n]*\.[A-Za-z]{2,7}")
SEVERAL_WORDS = re.compile(r"[,;\t\n]")
LONGEST_CLUE = 300  # characters


def read_word_list(node: Node, context: ParseContext) -> Turns[Topic | None]:
    """A topic for each puzzle in turn, or None for any bundled one. Raises ValueError."""
    if not isinstance(node, ScalarNode):
        return _topics(list(_typed_in(node, context)), context)
    try:
        return _named(node, context)
    except (ValueError, OSError) as error:
        raise ValueError(f"word_list cannot be {quoted(node)}; {reason(error)}") from None
    except SpecError as error:
        context.problems += error.problems
        return Turns([None])


def _named(scalar: ScalarNode, context: ParseContext) -> Turns[Topic | None]:
    """From a file's name, a topic's name, or words in one text."""
    text = scalar.strip()
    if FILE_NAME.fullmatch(text):
        path = named_file(scalar, context)
        table = read_table(path, context, rank_by_headings)
        topics = _topics(
            [each._replace(folder=path.parent) for each in listed_in(table, context)], context
        )
        context.notes.append(f"Read {path}: {_account(topics)}")
        return topics
    if SEVERAL_WORDS.search(text):
        table = parse_table(text, scalar.place.source, context, rank_by_headings)
        listed = (
            e._replace(place=scalar.place, folder=scalar.folder) for e in listed_in(table, context)
        )
        return _topics(list(listed), context)
    if fold(text) == ALL_TOPICS:
        return Turns([None])
    if fold(text) in topic_names():
        return Turns([bundled_topic(fold(text))])
    if guess := nearest(text, topic_names()):
        raise ValueError(f'did you mean "{guess}"?')
    raise ValueError("give words with commas between, a file, or one of: puzzlebook list topics")


def _typed_in(node: Node, context: ParseContext) -> Iterator[Listed]:
    """The words of a list, of a map to clues, or of a list of such maps."""
    if isinstance(node, ScalarNode):
        yield Listed(_one_line(node), "", "", node.place)
    elif isinstance(node, MappingNode):
        for word, clue in node.items():
            if isinstance(clue, ListNode | MappingNode):
                message = f"the clue for {quoted(word)} must be one text; put it in quotes"
                context.wrong(clue.place, message)
            else:
                yield Listed(_one_line(word), _one_line(clue or ""), "", word.place, word.folder)
    elif isinstance(node, ListNode):
        if None in node:
            context.warn(node.place, "an empty item is passed over; for the word null, quote it")
        for item in node:
            yield from _typed_in(item, context)


def _one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")


def _topics(listed: list[Listed], context: ParseContext) -> Turns[Topic | None]:
    if not listed:
        raise ValueError("there are no words in this list")
    if len(listed) > LONGEST_LIST:
        raise ValueError(TOO_LONG)
    by_topic: dict[str, list[Listed]] = {}
    for each in listed:
        by_topic.setdefault(fold(each.topic), []).append(each)
    topics = []
    for members in by_topic.values():
        first = members[0]
        title = context.printed(first.topic, first.place)
        words = _distinct(_sound_words(members, context), context)
        topics.append(Topic(tuple(words), title or None))
    return Turns(topics)


def _sound_words(listed: list[Listed], context: ParseContext) -> Iterator[Word]:
    for each in listed:
        text, place = context.take_text(each.text, each.place)
        try:
            yield _word(each._replace(text=text, place=place), context)
        except (ValueError, OSError) as error:
            context.wrong(place, reason(error))


def _word(listed: Listed, context: ParseContext) -> Word:
    if not listed.text:
        raise ValueError(f"the clue {quoted(listed.clue)} has no word; add it")
    check_separable(listed.text)
    word = Word(listed.text, _clue(listed, context), listed.place)
    if not SHORTEST_WORD <= len(word.letters) <= LONGEST_WORD:
        limits = f"a word has {SHORTEST_WORD} to {LONGEST_WORD}"
        raise ValueError(
            f"{quoted(word.text)} has {counted(len(word.letters), 'letter')}; {limits}"
        )
    cells = word.spelling + word.spelling.lower()
    context.texts.append((word.text if word.text.isascii() else word.text + cells, word.place))
    return word


def _clue(listed: Listed, context: ParseContext) -> Icon | None:
    if value_types.PICTURE_NAME.fullmatch(listed.clue):
        try:
            return value_types.picture(
                ScalarNode.at(listed.clue, listed.place, listed.folder), context
            )
        except (ValueError, OSError) as error:
            raise ValueError(f"a clue cannot be {quoted(listed.clue)}; {reason(error)}") from None
    if len(listed.clue) > LONGEST_CLUE:
        limit = f"the limit of {LONGEST_CLUE} characters"
        raise ValueError(f"the clue for {quoted(listed.text)} is over {limit}; shorten it")
    return context.printed(listed.clue, listed.place) or None


def _distinct(words: Iterable[Word], context: ParseContext) -> Iterator[Word]:
    seen = set()
    for word in words:
        if word.spelling in seen:
            context.warn(word.place, f"{quoted(word.text)} is listed twice, and is used once")
        else:
            seen.add(word.spelling)
            yield word


def _account(topics: Turns[Topic | None]) -> str:
    words = [word for topic in topics if topic for word in topic.words]
    clues = " with clues" if any(word.clue for word in words) else ""
    spread = f", in {len(topics)} topics" if len(topics) > 1 else ""
    return f"{counted(len(words), 'word')}{clues}{spread}"

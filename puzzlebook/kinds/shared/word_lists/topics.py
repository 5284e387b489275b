"""The bundled topics."""

import tomllib
from functools import cache
from pathlib import Path

from puzzlebook.kinds.shared.word_lists.words import Topic, Word

FILE = Path(__file__).with_name("topics.toml")
ALL_TOPICS = "topics"  # the value of `word_list` that deals out every one
TOPICS_LANGUAGE = "en"


@cache
def topic_names() -> tuple[str, ...]:
    return tuple(_texts())


@cache
def bundled_topic(name: str) -> Topic:
    words = (Word(text.strip()) for text in _texts()[name].split(","))
    return Topic(tuple(words), name.capitalize(), is_bundled=True)


def topic_notes() -> dict[str, str]:
    return {name: f"{len(bundled_topic(name).words)} words, model-written" for name in _texts()}


@cache
def _texts() -> dict[str, str]:
    return tomllib.loads(FILE.read_text("utf-8"))

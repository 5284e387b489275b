"""The cover: back, spine and front on one page."""

from puzzlebook.book.cover.composing import color_of, cover_of, front_of

__all__ = ["color_of", "cover_of", "front_of"]

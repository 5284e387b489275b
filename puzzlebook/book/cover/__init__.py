"""The cover: back, spine and front on one page."""

from puzzlebook.book.cover.composing import cover_of, design_of, front_of

__all__ = ["cover_of", "design_of", "front_of"]

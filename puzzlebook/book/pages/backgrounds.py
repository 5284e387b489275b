"""The user's own picture as the art of a page."""

from puzzlebook.book.pages.page import ArtFrame, PageArt
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Marks
from puzzlebook.canvas.pictures import Picture
from puzzlebook.kinds.interface import DrawnPuzzle


def background_art(picture: Picture) -> PageArt:
    def draw(frame: ArtFrame, content: Marks, puzzles: list[DrawnPuzzle]) -> Marks:
        outline = figures.rectangle(frame.box, frame.radius)
        return (Clip(outline, (figures.filling(picture, frame.box),)),)

    return draw

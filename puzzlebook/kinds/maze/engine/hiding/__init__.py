"""Mazes whose route, once it is coloured in, is a picture. They are on the square grid.

The method is Okamoto and Uehara's: each pixel of the picture is a block of two by two cells, and
a walk round a tree of blocks goes through every cell of them once.
"""

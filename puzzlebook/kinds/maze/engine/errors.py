"""The one way in which making a maze can fail."""


class TooFewCellsError(Exception):
    """The grid is too coarse for what was asked of it."""

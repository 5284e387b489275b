"""Boxes joined by paths that carry answers, and grids of numbers or letters to step through."""

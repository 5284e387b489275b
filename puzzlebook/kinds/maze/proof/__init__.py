"""Proof from the pixels that a printed maze is the intended one, and that its key solves it."""

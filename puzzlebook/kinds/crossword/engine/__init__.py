"""Joining words into a crossword. It knows nothing of pages or of the spec."""

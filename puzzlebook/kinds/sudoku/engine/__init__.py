"""Solving, grading and making sudokus. It knows nothing of pages or of the spec."""

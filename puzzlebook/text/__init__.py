"""Fonts, the measuring of text, and the built-in words. It knows nothing of puzzles or pages."""

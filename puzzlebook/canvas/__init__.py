"""Marks, pictures and lettering, and their writers. It knows nothing of puzzles or pages."""

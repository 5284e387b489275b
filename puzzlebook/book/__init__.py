"""A book, from its keys to its pages, cover and report. It knows no one kind of puzzle."""

"""Mazes: their keys, generator, drawing and proof. `kind.py` ties them to the interface."""

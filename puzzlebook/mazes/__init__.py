"""Grids, shapes, carving, solving and scoring. Nothing here knows of YAML, paper or PDF."""

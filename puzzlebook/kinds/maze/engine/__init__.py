"""Grids, carving, solving and scoring. It knows nothing of YAML, paper or PDF."""

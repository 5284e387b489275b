"""Geometry, colour, errors, random numbers and safe writing. It imports nothing else of ours."""

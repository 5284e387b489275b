"""Mazes, markers and text as paths, type and pictures. Nothing here knows of pages or PDF."""

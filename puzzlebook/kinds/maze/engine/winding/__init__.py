"""Mazes whose route is laid first, all over the page, and then hidden among wrong turns."""

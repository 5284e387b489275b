"""The word search."""

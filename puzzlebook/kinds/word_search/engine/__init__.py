"""Hiding words among letters. It knows nothing of pages or of the spec."""

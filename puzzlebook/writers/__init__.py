"""Drawings to bytes, and bytes to disk."""

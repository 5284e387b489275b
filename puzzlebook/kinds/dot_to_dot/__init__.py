"""The dot-to-dot."""

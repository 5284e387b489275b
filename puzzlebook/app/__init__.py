"""The ways in: the commands, the Python function and the preview."""

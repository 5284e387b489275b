"""Drawing an answer path, as boxes or as stepping stones."""

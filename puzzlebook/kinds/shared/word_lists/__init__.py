"""The lists of words that word puzzles are made from."""

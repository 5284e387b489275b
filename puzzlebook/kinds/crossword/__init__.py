"""The crossword, with written clues, with picture clues, or as a fill-in."""

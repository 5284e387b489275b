"""Making an answer path, with no thought of paper. These figures decide puzzles."""

"""From entries to numbered puzzles: sizes, seeds, choice by difficulty, and lessons."""

"""The methods that make a batch of mazes for some params, and rank it."""

"""The pages of a book. They are laid out from the plans, before any puzzle is generated."""

"""What a lesson teaches, whichever kind of puzzle sets it."""

"""Even, irregular cells that fill any outline exactly.

Cells and neighbours are settled in whole numbers, so that they are the same on every system.
"""

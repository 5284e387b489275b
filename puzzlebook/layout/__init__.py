"""Boxes on pages. Pagination is settled from the orders alone, before any maze is carved."""

"""Printers' rules, the cover's geometry, the barcode, and the preflight of a finished PDF."""

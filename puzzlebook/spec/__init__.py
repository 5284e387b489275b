"""From YAML text to a validated Book. Nothing here carves a maze or writes a PDF."""

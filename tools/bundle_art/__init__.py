"""Remakes puzzlebook/art/pictures.zip. See "The bundled art" in docs/architecture.md."""

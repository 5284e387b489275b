"""The bundled pictures. It knows no one kind of puzzle."""

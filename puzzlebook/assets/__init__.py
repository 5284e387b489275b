"""Files that ship with the package, and the reading of fonts and pictures."""

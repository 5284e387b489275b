"""A maze's walls, route and markers as marks."""

"""A class list: the pupils in a table, and their levels."""

from puzzlebook.spec.class_list.pupils import parse_class_list, read_class_list

__all__ = ["parse_class_list", "read_class_list"]

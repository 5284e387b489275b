"""YAML and tables as typed values that know where they were written. It knows no one kind."""

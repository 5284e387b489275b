"""A finished PDF against its printer's rules and its mazes. All findings come from the file."""

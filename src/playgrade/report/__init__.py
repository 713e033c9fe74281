"""Statistics and tables, from stored results."""

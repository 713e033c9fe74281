"""Statistics, tables and the web site, from stored results."""

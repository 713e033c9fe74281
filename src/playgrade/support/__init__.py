"""Plumbing that every layer may use: the cache, files, progress and parallel work."""

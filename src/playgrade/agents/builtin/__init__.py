"""Playgrade's own agent: one loop, one prompt and one set of tools for every model."""

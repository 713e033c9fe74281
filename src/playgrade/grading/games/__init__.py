"""Grading a whole game: build it, launch it, and play each check from a fresh start."""

"""Importing a project: by the editor, or from an earlier import where the result is the same."""

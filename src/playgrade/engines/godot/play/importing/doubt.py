"""How a short cut declines."""


class NeedsEditor(Exception):
    """We cannot be sure of what the editor would make of this, so it must run."""

"""Building a whole Godot project and playing it through the probe."""

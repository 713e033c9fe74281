"""The Godot 4 back end."""

"""The tools with which an agent, or a developer's editor, builds and plays a game."""

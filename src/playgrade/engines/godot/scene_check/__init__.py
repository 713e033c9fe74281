"""Checks that run inside the engine, in the same process as the answer."""

from playgrade.engines.godot.scene_check.run import run_scene_check

__all__ = ["run_scene_check"]

"""Unreal Engine 5 on Linux. docs/unreal.md says what has been tried, and what has not."""

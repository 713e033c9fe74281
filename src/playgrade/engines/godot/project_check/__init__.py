"""Scene checks of a whole project, which run in the same process as it."""

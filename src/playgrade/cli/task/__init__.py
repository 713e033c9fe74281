"""The actions of `playgrade task`."""

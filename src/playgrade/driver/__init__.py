"""`Game`, the engine-neutral driver: the probe protocol, and ways to read a result."""

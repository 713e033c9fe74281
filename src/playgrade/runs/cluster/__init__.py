"""Running attempts on a Ray cluster, with no shared file system."""

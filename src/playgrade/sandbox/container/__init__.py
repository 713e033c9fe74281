"""Jobs where the container is the sandbox: a chroot and a user each, and no namespace or mount."""

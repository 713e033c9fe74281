"""For the few steps that os.fork(), called from another thread, must not catch half done."""

import os
import threading

no_fork = threading.Lock()

os.register_at_fork(
    before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=no_fork.release
)

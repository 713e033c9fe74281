"""From the seed that users see to the one that an engine run gets."""

import hashlib

from playgrade.tasks import Task


def case_seed(task: Task, seed: int, round_number: int = 0) -> int:
    """It reveals neither the seed nor another round's cases."""
    digest = hashlib.sha256(f"{seed}/{task.id}/{round_number}".encode()).digest()
    return int.from_bytes(digest[:7])

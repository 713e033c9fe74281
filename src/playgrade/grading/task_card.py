"""What a listing or a report says of a task."""

from pydantic import BaseModel

from playgrade.tasks import GameTask, ProjectTask, ScriptTask, Task


class TaskCard(BaseModel, frozen=True, defer_build=True):
    id: str
    name: str
    kind: str = "script"
    game: str | None = None
    genre: str | None = None
    systems: tuple[str, ...] | None = None
    checks: int = 1
    reference_files: int | None
    answer: str | None
    request: str

    @classmethod
    def of(cls, task: Task) -> "TaskCard":
        reference = task.reference
        card = cls(
            id=task.id,
            name=task.settings.name,
            kind="project" if isinstance(task, ProjectTask) else "script",
            reference_files=len(reference.files) + len(reference.deleted) if reference else None,
            answer=task.settings.answer if isinstance(task, ScriptTask) else None,
            request=task.request,
        )
        if not isinstance(task, GameTask):
            return card
        from playgrade.grading.games.checks import check_names  # slow to import

        shape = task.settings.model_dump(include={"kind", "systems"})
        shape |= {"game": task.game.name, "genre": task.game.genre}
        return card.model_copy(update={**shape, "checks": len(check_names(task))})

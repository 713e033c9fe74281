"""Showing that a task's checks accept every right solution and reject every wrong one."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel, computed_field

from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.grading.grade import grade
from playgrade.support.parallel import map_in_order
from playgrade.tasks import GameTask, ProjectTask, ScriptTask, Submission, Task


@dataclass(frozen=True)
class Example:
    """A solution whose verdict is known."""

    name: str
    submission: Submission
    should_pass: bool


class Judgement(BaseModel):
    answer: str
    should_pass: bool
    reason: str  # the check's, the first time that it failed this example
    fault: str | None  # how the example was misjudged, if it was


class Validation(BaseModel):
    task: str
    has_reference: bool
    seeds: int
    engine: str
    answers: list[Judgement]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def faults(self) -> list[str]:
        return [f"{judged.answer} {judged.fault}" for judged in self.answers if judged.fault]


def controls(task: Task) -> list[Example]:
    """The least that a check must get right before it is used."""
    examples = [Example("the reference", task.reference, True)] if task.reference else []
    examples.append(Example("the start", Submission(), False))
    if isinstance(task, ScriptTask):
        examples.append(Example("an empty script", task.answered_with(b""), False))
    return examples


def seeds_to_try(task: Task, first: int | None, count: int | None) -> range:
    first = task.seed(first)
    if isinstance(task, ScriptTask):
        count = (count or 20) if task.is_seeded else 1
    return range(first, first + (count or 1))


def validate(
    task: Task,
    engine: Engine,
    seeds: range,
    jobs: int = 1,
    only: str = "",
    on_step: Callable[[str], None] = lambda _: None,
) -> Validation:
    if isinstance(task, GameTask):
        from playgrade.grading.games.validate import judge_game  # slow to import

        answers = judge_game(task, engine, seeds, jobs, only, on_step)
    else:
        assert isinstance(task, ScriptTask | ProjectTask)
        answers = []
        for example in _scene_examples(task):
            if only in example.name:
                on_step(f"{task.id}: {example.name}")
                answers.append(_judge(task, example, engine, seeds, jobs))
    if not answers:
        raise InputError(f"{task.full_id} has no solution or mutant with {only!r} in its name")
    return Validation(
        task=task.full_id,
        has_reference=task.reference is not None,
        seeds=len(seeds),
        engine=engine.build,
        answers=answers,
    )


def _scene_examples(task: ScriptTask | ProjectTask) -> list[Example]:
    return controls(task) + [
        Example(name, submission, should_pass)
        for should_pass, solutions in ((True, task.right_solutions), (False, task.wrong_solutions))
        for name, submission in solutions.items()
    ]


def _judge(task: Task, example: Example, engine: Engine, seeds: range, jobs: int) -> Judgement:
    verdicts = list(map_in_order(lambda s: grade(task, example.submission, engine, s), seeds, jobs))
    reason = next((verdict.reason for verdict in verdicts if not verdict.passed), "")
    fault = None
    if misjudged := [verdict.seed for verdict in verdicts if verdict.passed != example.should_pass]:
        when = f"on {len(misjudged)} of {len(seeds)} seeds (first: {misjudged[0]})"
        fault = f"fails {when}: {reason}" if example.should_pass else f"passes {when}"
    return Judgement(
        answer=example.name, should_pass=example.should_pass, reason=reason, fault=fault
    )

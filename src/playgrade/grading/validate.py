"""Showing that a task's check accepts every right answer and rejects every wrong one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pydantic import BaseModel

from playgrade.engines import Engine
from playgrade.grading.grade import grade
from playgrade.support.parallel import map_in_order
from playgrade.tasks import Submission, Task


@dataclass(frozen=True)
class Example:
    """An answer whose verdict is known."""

    name: str
    submission: Submission
    should_pass: bool


class Judgement(BaseModel):
    """How the check judged one example, over all seeds."""

    answer: str
    should_pass: bool
    misjudged_seeds: list[int]
    reason: str  # the check's, at the first seed on which it failed the answer


class Validation(BaseModel):
    task: str
    valid: bool
    has_reference: bool
    seeds: int
    engine: str
    answers: list[Judgement]

    def faults(self) -> Iterator[str]:
        for judged in self.answers:
            if seeds := judged.misjudged_seeds:
                when = f"on {len(seeds)} of {self.seeds} seeds (first: {seeds[0]})"
                what = f"fails {when}: {judged.reason}" if judged.should_pass else f"passes {when}"
                yield f"{judged.answer} {what}"


def controls(task: Task) -> list[Example]:
    """The least that a check must get right before it is used."""
    examples = [
        Example("the start", Submission(), False),
        Example("an empty script", Submission.of_answer(task, b""), False),
    ]
    if task.reference:
        answer = Submission.of_answer(task, task.reference.read_bytes())
        examples.insert(0, Example(task.reference.name, answer, True))
    return examples


def all_examples(task: Task) -> list[Example]:
    return controls(task) + [
        Example(
            f"{path.parent.name}/{path.name}", Submission.of_answer(task, path.read_bytes()), ok
        )
        for ok, paths in ((True, task.right_answers), (False, task.wrong_answers))
        for path in paths
    ]


@dataclass(frozen=True)
class Trial:
    task: Task
    example: Example
    seed: int


def plan_trials(
    task: Task, examples: Sequence[Example], first_seed: int | None, seed_count: int
) -> list[Trial]:
    first_seed = task.default_seed if first_seed is None else first_seed
    seeds = range(first_seed, first_seed + (seed_count if task.is_seeded else 1))
    return [Trial(task, example, seed) for example in examples for seed in seeds]


def validate(
    trials: Sequence[Trial], engine: Engine, jobs: int, on_trial: Callable[[], None]
) -> Iterator[Validation]:
    """One validation for each task among the trials, as soon as it is known."""

    def reason_for(trial: Trial) -> str:
        verdict = grade(trial.task, trial.example.submission, engine, trial.seed)
        on_trial()
        return verdict.reason

    reasons = map_in_order(reason_for, trials, jobs)
    for task, grouped in groupby(trials, lambda trial: trial.task):
        of_task = list(grouped)
        answers = [
            _judge(example, {trial.seed: next(reasons) for trial in of_example})
            for example, of_example in groupby(of_task, lambda trial: trial.example)
        ]
        yield Validation(
            task=task.full_id,
            valid=not any(judged.misjudged_seeds for judged in answers),
            has_reference=task.reference is not None,
            seeds=len(of_task) // len(answers),
            engine=engine.build,
            answers=answers,
        )


def _judge(example: Example, reason_by_seed: dict[int, str]) -> Judgement:
    return Judgement(
        answer=example.name,
        should_pass=example.should_pass,
        misjudged_seeds=[
            s for s, reason in reason_by_seed.items() if example.should_pass == bool(reason)
        ],
        reason=next(filter(None, reason_by_seed.values()), ""),
    )

"""Holding a whole-game task to the rules for checks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from playgrade.engines import Engine
from playgrade.errors import InputError
from playgrade.grading.games.checks import check_names, load_checks
from playgrade.grading.games.grade import Grader
from playgrade.grading.validate import Judgement
from playgrade.grading.verdict import CheckResult
from playgrade.support.parallel import map_in_order
from playgrade.support.text import suggest
from playgrade.tasks import GameTask, Submission
from playgrade.tasks.game_task import Mutant


def judge_game(
    task: GameTask,
    engine: Engine,
    seeds: range,
    jobs: int,
    only: str,
    on_step: Callable[[str], None],
) -> list[Judgement]:
    """For each example, the judgement on the first seed that shows a fault, if any does."""
    names, mutants = check_names(task), task.mutants
    for mutant in mutants:
        if mutant.fails not in names:
            place = f"{task.folder / 'mutants.toml'}: {mutant.name}"
            raise InputError(f"{place}: no check has that name; {suggest(mutant.fails, names)}")
    judged: dict[str, Judgement] = {}
    for seed in seeds:
        for judgement in _judge_all(Grader(task, engine, seed, jobs), mutants, only):
            on_step(f"{task.id}: {judgement.answer}")
            if judgement.answer not in judged or not judged[judgement.answer].fault:
                judged[judgement.answer] = judgement
    return list(judged.values())


def judge_start(grader: Grader) -> Judgement:
    # Not the remembered baseline: what validate says must not depend on what ran before it.
    first, again = grader.play_the_start().results, grader.play_the_start().results
    fault = (
        "passes every check" if all(result.passed for result in first) else _change(first, again)
    )
    return Judgement(answer="the start", should_pass=False, reason=_failures(first), fault=fault)


def judge_solution(grader: Grader, name: str, solution: Submission, times: int = 1) -> Judgement:
    reason = ""
    for time in range(times):
        if reason := _failures(grader.results(solution, load_checks(grader.task))):
            fault = f"passed once, and then fails {reason}" if time else f"fails {reason}"
            return Judgement(answer=name, should_pass=True, reason=reason, fault=fault)
    return Judgement(answer=name, should_pass=True, reason=reason, fault=None)


def judge_mutant(grader: Grader, mutant: Mutant) -> Judgement:
    checks = [check for check in load_checks(grader.task) if check.name == mutant.fails]
    results = grader.results(mutant.submission, checks)
    built, target = results[0], next(result for result in results if result.name == mutant.fails)
    fault = f"passes {mutant.fails!r}, which should catch it" if target.passed else None
    if not built.passed and target is not built:
        fault = f"does not build, so it tests no check: {built.reason}"
    return Judgement(
        answer=f"mutant {mutant.name}", should_pass=False, reason=target.reason, fault=fault
    )


def _judge_all(grader: Grader, mutants: Sequence[Mutant], only: str) -> Iterator[Judgement]:
    task = grader.task
    if task.reference is None:
        yield Judgement(answer="the reference", should_pass=True, reason="", fault="is missing")
        return
    if only in "the start":
        yield judge_start(grader)
    if only in "the reference":
        yield judge_solution(grader, "the reference", task.reference, times=2)
    for name, solution in task.right_solutions.items():
        if only in name:
            yield judge_solution(grader, name, solution)
    # A mutant plays one check, so here the mutants run side by side.
    alone, chosen = replace(grader, jobs=1), [m for m in mutants if only in f"mutant {m.name}"]
    yield from map_in_order(lambda mutant: judge_mutant(alone, mutant), chosen, grader.jobs)


def _failures(results: Sequence[CheckResult]) -> str:
    failed = results[:1] if not results[0].passed else [r for r in results if not r.passed]
    return "; ".join(f"{result.name!r}: {result.reason}" for result in failed)


def _change(first: Sequence[CheckResult], again: Sequence[CheckResult]) -> str | None:
    for one, other in zip(first, again, strict=True):
        if (one.passed, one.frame) != (other.passed, other.frame):
            outcomes = " and then ".join(result.reason or "a pass" for result in (one, other))
            return f"does not repeat {one.name!r}: {outcomes}"
    return None

"""Run folders of made-up results, in the stored format."""

import json
import random
from datetime import UTC, datetime, timedelta

from PIL import Image

from playgrade.agents.agent import Ending, Usage
from playgrade.grading.task_card import TaskCard
from playgrade.grading.verdict import CheckResult, Verdict, partial_credit
from playgrade.runs.plan import Conditions, Contender, Plan, StoredTask
from playgrade.runs.result import Conversation, EarlierGrading, Result, Review, Ruling, Try
from playgrade.runs.store import RunFolder

DAY = datetime(2026, 3, 1, tzinfo=UTC)
CHECKS = ("It builds", "It launches", "The door opens", "The lamp is lit", "The key is kept")
KINDS = ("feature", "correction", "bug-fix", "change")


def contender(name, harness="h1"):
    if name in ("noop", "reference"):
        return Contender(agent=name, model=None, agent_version="1")
    return Contender(agent="builtin", model=name, agent_version=harness)


def conversation(cost=1.0, turns=10, ending=Ending.FINISHED):
    usage = Usage(turns=turns, input_tokens=9000 * turns, output_tokens=400 * turns, cost=cost)
    return Conversation(
        ending=ending,
        detail="",
        usage=usage,
        answered_by=[],
        seconds=20 * turns,
        retried_cost=0,
        flaw=None,
    )


class MadeUpRun:
    def __init__(self, path, models, tasks, *, script=False, text="", **settings):
        """`text` goes wherever a task or a model has its say."""
        self.store, self.text = RunFolder(path), text
        self.checks = ("check",) if script else (*CHECKS[:-1], CHECKS[-1] + text)
        self.harness = settings.get("harness", "h1")
        self.conditions = Conditions(
            suite=settings.get("suite", "sample"),
            suite_version=settings.get("version", "1"),
            engine=settings.get("engine", "engine 1"),
            seed=settings.get("seed", 1),
        )
        plan = Plan(
            started=DAY + timedelta(settings.get("day", 0)),
            conditions=self.conditions,
            description=f"Made-up results{text}",
            private=settings.get("private", False),
            contenders=[contender(model, self.harness) for model in models],
            task_digests=dict.fromkeys(tasks, "d1"),
            runs=settings.get("runs", 1),
        )
        (path / "tasks").mkdir(parents=True)
        (path / "plan.json").write_text(plan.model_dump_json())
        for number, task in enumerate(tasks):
            game = {"kind": KINDS[number % 4], "game": f"Hall{text}", "genre": "puzzle"}
            card = TaskCard(
                id=task,
                name=f"Open the door{text}",
                checks=len(self.checks),
                reference_files=1 + number,
                answer=None,
                request=f"# The door\n\nMake `door.gd` **open**.{text}",
                **({} if script else game | {"systems": ("code", "maps")}),
            )
            stored = StoredTask(card=card, check_texts=[f"def door_opens(game): ...{text}"])
            (path / "tasks" / f"{task}.json").write_text(stored.model_dump_json())

    def verdict(self, task, failed):
        passes = [0 not in failed and place not in failed for place in range(len(self.checks))]
        at_start = 2 if len(passes) > 1 else 0
        return Verdict(
            task=f"{self.conditions.suite}/{task}",
            passed=all(passes),
            partial=partial_credit(sum(passes), at_start, len(passes)),
            passed_at_start=at_start,
            checks=[
                CheckResult(name=name, passed=ok, reason="" if ok else f"{self.text}it stayed shut")
                for name, ok in zip(self.checks, passes, strict=True)
            ],
            engine=self.conditions.engine,
            seed=self.conditions.seed,
            task_digest="d1",
        )

    def add(self, model, task, failed=(), run=1, cost=1.0, turns=10, **fields):
        """`failed` has the places of the checks that fail."""
        verdict = self.verdict(task, failed)
        usual = {
            "conditions": self.conditions,
            "contender": contender(model, self.harness),
            "task": task,
            "task_digest": "d1",
            "run": run,
            "finished": DAY,
            "outcome": "passed" if verdict.passed else "failed",
            "reason": verdict.reason,
            "tries": [Try(conversation=conversation(cost, turns), verdict=verdict)],
            "lost": [],
        }
        result = Result(**usual | fields)
        folder = self.store.attempt(result.contender.label, task, run)
        folder.keep_result(result)
        return folder

    def add_in_full(self, model, task):
        """A failed attempt with everything that can be stored about one."""
        text, verdict = self.text, self.verdict(task, (2, 4))
        ruling = Ruling(
            check=CHECKS[2],
            reviewer="a-model",
            reason=f"It is open in the frame{text}",
            evidence=["try-1/pictures/seen.png"],
            made=DAY,
        )
        earlier = EarlierGrading(
            conditions=self.conditions.model_copy(update={"suite_version": "0.9"}),
            task_digest="d0",
            outcome="passed",
            verdicts=[self.verdict(task, ())],
            rulings=[],
        )
        folder = self.add(
            model,
            task,
            (2, 4),
            rulings=[ruling],
            review=Review(model="a-model", text=f"Tidy work{text}", cost=0.5),
            earlier=[earlier],
            lost=[conversation(0.25, 3, Ending.OUTAGE)],
        )
        failure = folder.evidence(1) / verdict.evidence_name(verdict.checks[4])
        seen = folder.transcript(1).parent / "pictures/seen.png"
        for path, colour in ((failure.with_suffix(".png"), "teal"), (seen, "peru")):
            path.parent.mkdir(parents=True)
            Image.new("RGB", (320, 180), colour).save(path)
        failure.with_suffix(".json").write_text("{}")
        folder.diff(1).write_text(
            f"--- a/door.gd\n+++ b/door.gd\n@@ -1 +1 @@\n-shut\n+ajar{text}\n"
        )
        write_transcript(folder, ["pictures/seen.png"], text)
        return folder


def write_transcript(folder, pictures, text=""):
    parts = [{"type": "text", "text": f"Stepped 60 frames{text}"}]
    parts += [{"type": "image", "source": {"path": path}} for path in pictures]
    call = {"tool_call_id": "1", "function_name": "play", "arguments": {"keys": f"right{text}"}}
    turn = {
        "source": "agent",
        "message": f"I will try the lever.{text}",
        "reasoning_content": f"The lever is unwired.{text}",
        "tool_calls": [call],
        "observation": {"results": [{"source_call_id": "1", "content": parts}]},
        "metrics": {"cost_usd": 0.02},
    }
    steps = [{"source": "user", "message": "Make the door open."}, turn]
    folder.transcript(1).write_text(json.dumps({"schema_version": "ATIF-v1.8", "steps": steps}))


def field_of(path, models, tasks=12, runs=1, **settings):
    """Models of spread ability, cost and patience, with both controls."""
    dice = random.Random(models)
    sizes = ("mini", "large-2026-03-01", "pro", "flash-preview")
    names = [f"model-{number}-{sizes[number % 4]}" for number in range(models)]
    ids = [f"open-door-{number}" for number in range(tasks)]
    made = MadeUpRun(path, [*names, "reference", "noop"], ids, runs=runs, **settings)
    played = range(len(made.checks))[-3:]
    for name in names:
        skill = dice.uniform(0.3, 1)
        cost, turns = 10 ** (2 * skill - dice.uniform(1, 2)), dice.randint(20, 120)
        for place, task in enumerate(ids):
            for run in range(1, runs + 1):
                failed = [c for c in played if dice.random() > skill + place / tasks / 2 - 0.1]
                made.add(name, task, failed, run, cost, turns)
    for task in ids:
        for run in range(1, runs + 1):
            made.add("reference", task, (), run, 0, 0)
            made.add("noop", task, played, run, 0, 0)
    return made

"""A run as the user describes it: on the command line, or in one TOML file."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt

from playgrade.agents.registry import make_agent
from playgrade.agents.settings import Settings
from playgrade.agents.spec import parse_spec, with_folders_from
from playgrade.errors import InputError
from playgrade.runs.place import Entrant
from playgrade.runs.schedule import AGENT_JOBS, Pace
from playgrade.runs.store import RunFolder
from playgrade.support.files import read_toml
from playgrade.support.text import suggest
from playgrade.tasks import Suite, Task, bundled_suites, load_suite


def _price(given: object) -> str:
    return ",".join(map(str, given)) if isinstance(given, list) else str(given)


def _listed(given: object) -> object:
    return [given] if isinstance(given, str) else given


def _by_provider(given: object) -> object:
    return {"": given} if isinstance(given, int) else given


Names = Annotated[list[str], BeforeValidator(_listed)]


class Request(Settings, frozen=True):
    format: Literal[1] = 1
    suites: Names = Field(min_length=1)
    agents: Names = Field(default_factory=list)
    tasks: Names = Field(default_factory=list)
    runs: int = Field(1, gt=0, le=1_000_000)
    seed: int | None = None
    prices: dict[str, Annotated[str, BeforeValidator(_price)]] = Field(default_factory=dict)
    # The rest does not affect results.
    out: Path | None = None
    budget: float | None = Field(None, ge=0)
    jobs: PositiveInt | None = None
    agent_jobs: PositiveInt = AGENT_JOBS
    provider_jobs: Annotated[dict[str, PositiveInt], BeforeValidator(_by_provider)] = Field(
        default_factory=dict
    )
    ray: str | None = None

    @classmethod
    def read(cls, path: Path) -> "Request":
        """Its paths are taken from the file's own folder."""
        request, folder = read_toml(path, cls), path.parent
        suites = [s if s in bundled_suites() else str(folder.resolve() / s) for s in request.suites]
        agents = [with_folders_from(folder, agent) for agent in request.agents]
        out = folder / (request.out or Path("results", path.stem)).expanduser()
        return request.model_copy(update={"suites": suites, "agents": agents, "out": out})

    @property
    def settings(self) -> Settings:
        return Settings(**self.model_dump(include=set(Settings.model_fields)))

    def entrants(self) -> list[Entrant]:
        if not self.agents:
            raise InputError("name at least one agent, with --agent")
        specs = [parse_spec(text) for text in self.agents]
        for model in self.prices.keys() - {spec.model for spec in specs if spec.model}:
            raise InputError(f"--price {model}=... must name the model of an --agent")
        specs = [replace(s, price=self.prices.get(s.model), settings=self.settings) for s in specs]
        entrants: dict[str, Entrant] = {}
        for entrant in (Entrant(spec, make_agent(spec)) for spec in specs):
            contender = entrant.contender
            if entrants.setdefault(contender.label, entrant).contender != contender:
                raise InputError(f"two agents would be named {contender.label}; rename a folder")
        return list(entrants.values())

    def pace(self) -> Pace:
        if self.provider_jobs.keys() - {""}:
            from playgrade.agents.gateway.services import find_service  # the controls need none

            for name in filter(None, self.provider_jobs):
                find_service(name)
        return Pace(self.agent_jobs, self.provider_jobs)

    def tasks_by_suite(self) -> list[tuple[Suite, list[Task]]]:
        suites = list({suite.folder: suite for suite in map(load_suite, self.suites)}.values())
        if len({suite.name for suite in suites}) < len(suites):
            raise InputError("two of those suites have one name")
        chosen = []
        unknown = set(self.tasks)
        for suite in suites:
            known = suite.task_ids
            named = [t for t in self.tasks if t.removeprefix(f"{suite.name}/") in known]
            unknown -= set(named)
            if named or not self.tasks:
                chosen.append(
                    (suite, suite.tasks([t.removeprefix(f"{suite.name}/") for t in named]))
                )
        for name in sorted(unknown):
            known = [task for suite in suites for task in suite.task_ids]
            raise InputError(f"there is no task {name}; {suggest(name, known)}")
        return chosen

    def store_for(self, suite: Suite) -> RunFolder:
        """`out` itself for a lone suite; otherwise, and by default, a folder named for each."""
        own = RunFolder((self.out or Path("results")) / suite.name)
        if self.out is None or own.is_begun:
            return own
        lone = RunFolder(self.out)
        if len(self.suites) == 1:
            return lone
        if lone.is_begun:
            name = lone.plan().conditions.suite
            raise InputError(
                f"{self.out} is a run of one suite; move its files into {self.out / name}"
            )
        return own

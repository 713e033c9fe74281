"""What a suite's TOML files may hold."""

import re
from collections import Counter
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+ -]{0,99}", name) or name != name.strip():
        raise ValueError(f"{name!r} is not a plain name (letters, digits, spaces and . _ + -)")
    return name


def _script_path(path: str) -> str:
    for part in path.split("/"):
        _plain_name(part)
    if not path.endswith(".gd"):
        raise ValueError(f"{path!r} is not a GDScript file (.gd)")
    return path


def name_from(text: str, otherwise: str) -> str:
    """A plain name that is like the text."""
    return re.sub(r"[^\w.+-]+", "-", text)[:100].strip(".+-") or otherwise


PlainName = Annotated[str, AfterValidator(_plain_name)]
ScriptPath = Annotated[str, AfterValidator(_script_path)]


Kind = Literal["feature", "correction", "bug-fix", "change"]
System = Literal["code", "maps", "materials", "assets", "interface"]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


class SuiteSettings(Settings):
    format: Literal[1]
    name: PlainName
    version: str = "1"
    description: str = ""
    seed: int = 1
    private: bool = False  # a report then leaves out requests, checks, diffs and transcripts
    # The order to show them in. Any other folder with a task.toml follows, by name.
    tasks: tuple[PlainName, ...] = ()


class TaskSettings(Settings):
    format: Literal[1]
    name: str = Field(min_length=1)
    fixes: int
    cpu_seconds: float  # for one check
    cost_cap: float  # US dollars an attempt
    oldest_engine: str = Field("0.0", pattern=r"^\d+\.\d+$")  # the first version that it runs on


class ScriptSettings(TaskSettings):
    check: Literal["scene", "portable-scene"] = "scene"
    answer: ScriptPath
    fixes: int = Field(1, ge=0, le=1)
    cpu_seconds: float = Field(5, gt=0, le=120)
    cost_cap: float = Field(5, gt=0)


class GameTaskSettings(TaskSettings):
    check: Literal["play"]
    game: str  # its folder, from the suite's
    kind: Kind
    systems: tuple[System, ...] = ()
    fixes: int = Field(0, ge=0, le=0)
    cpu_seconds: float = Field(300, gt=0, le=7200)
    cost_cap: float = Field(100, gt=0)


class GameSettings(Settings):
    format: Literal[1]
    name: str
    genre: str
    project: str = "project"


class Edit(Settings):
    file: str
    old: str = Field(min_length=1)
    new: str


class MutantSettings(Settings):
    name: PlainName
    fails: str
    of: str = "reference"
    edits: tuple[Edit, ...] = ()
    revert: tuple[str, ...] = ()


def _named_once(mutants: tuple[MutantSettings, ...]) -> tuple[MutantSettings, ...]:
    for name, times in Counter(mutant.name for mutant in mutants).items():
        if times > 1:
            raise ValueError(f"two have the name {name!r}")
    return mutants


class Mutants(Settings):
    mutant: Annotated[tuple[MutantSettings, ...], AfterValidator(_named_once)] = ()

"""What suite.toml and task.toml may hold."""

import re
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


PlainName = Annotated[str, AfterValidator(_plain_name)]
ScriptPath = Annotated[str, AfterValidator(_script_path)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class SuiteSettings(Settings):
    format: Literal[1]
    name: PlainName
    version: str = "1"
    description: str = ""
    seed: int = 1
    # The order to show them in. Any other folder with a task.toml follows, by name.
    tasks: tuple[PlainName, ...] = ()


class TaskSettings(Settings):
    format: Literal[1]
    name: str
    answer: ScriptPath
    check: Literal["scene", "portable-scene"] = "scene"
    fixes: int = Field(1, ge=0, le=1)
    cpu_seconds: float = Field(5, gt=0, le=120)
    cost_cap: float = Field(5, gt=0)  # US dollars an attempt

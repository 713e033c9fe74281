"""The tools that run on the host, as one set. Whatever goes wrong in one goes back as text."""

import errno
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

from pydantic import ValidationError, validate_call

from playgrade.agents.tools.playing import Playing
from playgrade.agents.tools.project import Project
from playgrade.agents.tools.tool import Output, Tool, describe
from playgrade.errors import MachineError, PlaygradeError

_Function = Callable[..., str | Output]


@contextmanager
def game_tools(
    project: Project,
    stop: threading.Event,
    slot: Callable[[], AbstractContextManager[object]] = nullcontext,
    on_fault: Callable[[str], None] = lambda _: None,
) -> Iterator[list[Tool]]:
    """Each use holds a `slot`. `on_fault` hears of what is the machine's doing."""
    playing, one_at_a_time = Playing(project, stop), threading.Lock()

    def use(function: _Function, arguments: dict[str, Any]) -> Output:
        with one_at_a_time, slot():
            try:
                output = "The conversation is over." if stop.is_set() else function(**arguments)
            except Exception as error:  # a game can make the probe answer anything at all
                if isinstance(error, MachineError) or getattr(error, "errno", 0) == errno.ENOSPC:
                    on_fault(str(error))
                output = Output(_explain(error), is_error=True)
        return (Output(output) if isinstance(output, str) else output).bounded()

    functions: list[_Function] = [project.build, project.look, project.api, playing.launch]
    functions += [playing.input, playing.step, playing.inspect, playing.arrange]
    functions += [playing.screenshot, playing.sounds, playing.log]
    try:
        yield [Tool(f.__name__, *describe(f), partial(use, validate_call(f))) for f in functions]
    finally:
        stop.set()
        with one_at_a_time:
            playing.close()


def _explain(error: Exception) -> str:
    if isinstance(error, ValidationError):
        faults = (f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors())
        return f"wrong arguments: {'; '.join(faults)}"
    return str(error) if isinstance(error, PlaygradeError) else f"{type(error).__name__}: {error}"

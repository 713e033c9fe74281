"""What an agent is told, on its first try and for its fix."""

from playgrade.grading.verdict import Verdict
from playgrade.support.text import shorten
from playgrade.tasks import ScriptTask, Task

MAX_FEEDBACK_CHARACTERS = 2000

_SETTING = """\
{request}

The Godot project is the current folder, so res://{answer} is ./{answer}. Only that file is \
graded. You can read and edit files, but you cannot run anything."""

_FIX = """\
{first_prompt}

An earlier attempt left the project as you find it, and failed its check with this output:

{feedback}

Fix the script. It will be checked again, on further cases too."""


def first_prompt(task: Task) -> str:
    if not isinstance(task, ScriptTask):
        return task.request
    return _SETTING.format(request=task.request, answer=task.settings.answer)


def fix_prompt(task: Task, verdict: Verdict) -> str:
    lines = [line for check in verdict.checks if not check.passed for line in check.explanation()]
    feedback = shorten("\n".join(lines), MAX_FEEDBACK_CHARACTERS)
    return _FIX.format(first_prompt=first_prompt(task), feedback=feedback)

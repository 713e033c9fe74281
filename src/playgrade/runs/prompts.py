"""What an agent is told, on its first try and for its fix."""

from playgrade.engines import Engine
from playgrade.grading.verdict import Verdict
from playgrade.support.text import shorten
from playgrade.tasks import ScriptTask, Task

MAX_FEEDBACK_CHARACTERS = 2000

_FILES_ONLY = """\
{request}

The Godot project is the current folder, so res://{answer} is ./{answer}. Only that file is \
graded. You can read and edit files, but you cannot run anything."""

HOW_A_GAME_IS_GRADED = """\
When you finish, a clean copy of the project's files, committed or not, is built and checked to \
see whether it does all that was asked, and still does what it did before. Checks may find things \
by the names that the project already has, so rename only what you must. Hidden folders are left \
out of that copy, and what you say of your work plays no part."""

_EVERY_TOOL = """\
{request}

---

The project is the current folder. You have a shell, with git and Python but no network, and tools \
that build and play the game. {guide}"""

_FIX = """\
{first_prompt}

An earlier attempt left the project as you find it, and failed its check with this output:

{feedback}

Fix the script. It will be checked again, on further cases too."""


def first_prompt(task: Task, engine: Engine) -> str:
    if isinstance(task, ScriptTask):
        return _FILES_ONLY.format(request=task.request, answer=task.settings.answer)
    setting = _EVERY_TOOL.format(request=task.request, guide=engine.workbench.guide)
    return f"{setting}\n\n{HOW_A_GAME_IS_GRADED}"


def fix_prompt(first: str, verdict: Verdict) -> str:
    lines = [line for check in verdict.checks if not check.passed for line in check.explanation()]
    feedback = shorten("\n".join(lines), MAX_FEEDBACK_CHARACTERS)
    return _FIX.format(first_prompt=first, feedback=feedback)

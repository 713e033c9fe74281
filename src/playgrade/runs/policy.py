"""What each way of ending a conversation means for the score."""

from enum import Enum, auto

from playgrade.agents.agent import Ending


class Treatment(Enum):
    GRADE = auto()  # as the files stand; a fail earns the fix
    GRADE_AS_FINAL = auto()  # as the files stand; the budget is spent, so there is no fix
    FAIL = auto()  # whatever the files hold
    REPEAT = auto()  # not the model's doing, so no mark against it


TREATMENT = {
    Ending.FINISHED: Treatment.GRADE,
    Ending.AGENT_ERROR: Treatment.GRADE,
    Ending.SANDBOX_LIMIT: Treatment.GRADE,
    Ending.TURN_LIMIT: Treatment.GRADE_AS_FINAL,
    Ending.TIME_LIMIT: Treatment.GRADE_AS_FINAL,
    Ending.COST_LIMIT: Treatment.GRADE_AS_FINAL,
    Ending.REFUSED: Treatment.FAIL,
    Ending.OUTPUT_CAP: Treatment.FAIL,
    Ending.OUTAGE: Treatment.REPEAT,
    Ending.WRONG_MODEL: Treatment.REPEAT,
    Ending.MACHINE_FAULT: Treatment.REPEAT,
    Ending.REJECTED: Treatment.REPEAT,
    Ending.STOPPED: Treatment.REPEAT,
}

# How often one command repeats a lost attempt. After that it is missing, until the next command.
REPEATS = 2

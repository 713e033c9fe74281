"""Usage, as root: python -m tests.exchange.harbor.trial HARBOR EXPORTED_TASK...

Real Harbor trials, with no network and no container engine. HARBOR is its program, which needs
Python 3.12. Each task must earn 1 with its reference and 0 with no change.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playgrade.engines import current_engine
from tests.exchange.harbor.installs import verifier_installs

PLUG_IN = "tests.exchange.harbor.plug_in:StandInEnvironment"


def earns_what_it_should(harbor, task, agent, expected, folder, installs):
    job = folder / "jobs" / f"{task.name}-{agent}"
    options = ["--env", PLUG_IN, "--jobs-dir", job.parent, "--job-name", job.name, "--quiet"]
    environment = {
        "PATH": f"/usr/sbin:{os.defpath}",
        "HOME": folder,
        "TMPDIR": folder,
        "HARBOR_TELEMETRY": "0",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "PYTHONPATH": Path(__file__).parents[3],
        "VERIFIER_INSTALLS": json.dumps(installs),
    }
    command = ["unshare", "--net", harbor, "run", "--path", task, "--agent", agent, *options]
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    (path,) = job.glob("*/result.json")
    result = json.loads(path.read_text())
    rewards = (result["verifier_result"] or {}).get("rewards")
    print(task.name, agent, rewards or result["exception_info"], flush=True)
    if not rewards:
        print(*(log.read_text() for log in job.glob("*/verifier/*.txt")))
    return rewards == {"reward": expected, "partial": expected}


def main(harbor, *tasks):
    with tempfile.TemporaryDirectory() as name:
        folder, requirements = Path(name), (tasks[0] / "tests/requirements.txt").read_text()
        installs = verifier_installs(folder, current_engine(), requirements)
        outcomes = [
            earns_what_it_should(harbor, task, agent, expected, folder, installs)
            for task in tasks
            for agent, expected in (("oracle", 1), ("nop", 0))
        ]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(*(Path(name).absolute() for name in sys.argv[1:])))

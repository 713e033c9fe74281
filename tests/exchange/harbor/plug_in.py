"""For `harbor run --env`: each of a trial's containers is a StandIn. Harbor's Python runs this."""

import asyncio
import json
import os
import shlex
import tempfile
from pathlib import Path

from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities

from tests.exchange.harbor.stand_in import StandIn, copy, remove


class StandInEnvironment(BaseEnvironment):
    @staticmethod
    def type():
        return "stand-in"

    @property
    def capabilities(self):
        return EnvironmentCapabilities(disable_internet=True)

    def _validate_definition(self):
        (self.environment_dir / "Dockerfile").stat()

    async def start(self, force_build):
        is_verifier = self.environment_dir.name == "tests"
        shown = json.loads(os.environ["VERIFIER_INSTALLS"]) if is_verifier else {}
        self._box = StandIn(Path(tempfile.mkdtemp()), shown)
        await asyncio.to_thread(self._box.build, self.environment_dir)
        for folder in self._mount_targets():
            self._box.path(folder).mkdir(parents=True, exist_ok=True)

    async def stop(self, delete):
        remove(self._box.root)

    async def upload_file(self, source_path, target_path):
        self._box.put(source_path, target_path)

    async def upload_dir(self, source_dir, target_dir):
        self._box.put(source_dir, target_dir)

    async def download_file(self, source_path, target_path):
        copy(self._box.path(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        copy(self._box.path(source_dir), target_dir)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        variables = (self._merge_env(env) or {}).items()
        script = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables)
        folder = cwd or self.task_env_config.workdir or "/"
        done = await asyncio.to_thread(self._box.run, script + command, folder)
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)

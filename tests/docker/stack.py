"""Runs the Compose file's services as local processes, since tests can't count on Docker.

A service gets its image's entry point and environment, only the folders that the image copies,
and only the packages that the image installs. Just host names, ports and /data are replaced.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import distribution

from packaging.requirements import Requirement

from tests.support.processes import ROOT, Missing, Process


def compose(*arguments, variables):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    # Docker's client may be there without its Compose plugin.
    if not shutil.which(program[0]) or _fails([*program, "version"]):
        raise Missing("Docker Compose is missing: get Docker, or conda-forge's docker-compose.")
    return subprocess.run(
        [*program, "-f", ROOT / "docker/compose.yaml", "--env-file", os.devnull, *arguments],
        env={"PATH": os.environ["PATH"], "HOME": os.environ.get("HOME", "/"), **variables},
        capture_output=True,
        text=True,
    )


def _fails(command):
    return subprocess.run(command, capture_output=True).returncode != 0


def services(variables):
    done = compose("--profile", "tools", "config", "--format", "json", variables=variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


class Image:
    def __init__(self, dockerfile, folder):
        text = (ROOT / dockerfile).read_text().replace("\\\n", " ")
        self._instructions = re.findall(r"^([A-Z]+) (.*)$", text, re.MULTILINE)
        self.app, self.packages, self.data = (folder / name for name in ("app", "lib", "data"))
        for made in (self.app, self.packages, self.data):
            made.mkdir(parents=True)
        for source, target in map(str.split, self.all("COPY")):
            let_in = (ROOT / ".dockerignore").read_text().split()
            assert f"!{source}" in let_in or f"!{source.split('/')[0]}" in let_in
            (self.app / target).parent.mkdir(parents=True, exist_ok=True)
            (self.app / target).symlink_to((ROOT / source).resolve(strict=True))
        self._install((self.app / "requirements.txt").read_text())

    def all(self, instruction):
        return [rest for name, rest in self._instructions if name == instruction]

    @property
    def environment(self):
        pairs = [pair.split("=", 1) for line in self.all("ENV") for pair in shlex.split(line)]
        return {name: str(self.data) if value == "/data" else value for name, value in pairs} | {
            "PYTHONPATH": str(self.packages)
        }

    def _install(self, pinned):
        for line in pinned.splitlines():
            needed = None if line.startswith("#") else Requirement(line)
            if needed and (needed.marker is None or needed.marker.evaluate()):
                installed = distribution(needed.name)
                for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                    if not (self.packages / top).exists():
                        (self.packages / top).symlink_to(installed.locate_file(top))


class Container(Process):
    """`addresses` maps what the file says to what stands for it on this machine."""

    def __init__(self, service, addresses, image=None):
        self.service, self._addresses = service, addresses
        declared = {name: value for name, value in service["environment"].items() if value}
        environment = {name: self._local(value) for name, value in declared.items()}
        entry_point = json.loads(image.all("ENTRYPOINT")[0]) if image else []
        super().__init__(
            self._command([*entry_point, *(service["command"] or [])]),
            env={"PATH": os.environ["PATH"], **(image.environment if image else {}), **environment},
            cwd=image.app if image else None,
        )

    def run(self, *words):
        """As `docker compose exec` would."""
        return subprocess.run(self._command(words), capture_output=True, text=True, **self.options)

    def is_ready(self):
        kind, *check = self.service["healthcheck"]["test"]
        assert kind == "CMD"
        return self.run(*check).returncode == 0

    def _command(self, words):
        # -S hides the packages of the tests' own environment.
        program = [sys.executable, "-S"] if words[0] == "python" else [words[0]]
        return [*program, *map(self._local, words[1:])]

    def _local(self, text):
        said = "|".join(map(re.escape, self._addresses))
        return re.sub(said, lambda found: self._addresses[found[0]], text)

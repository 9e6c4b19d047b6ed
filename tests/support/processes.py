"""Private, throwaway servers on loopback. Tests and benchmarks share them."""

import hashlib
import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path

import psycopg
import redis

ROOT = Path(__file__).parents[2]


class Missing(Exception):
    """A program is not installed. The message says how to get it."""


@cache
def migrated_sqlite():
    """An empty database to copy, since migrating takes seconds. It is kept between runs."""
    sources = [*sorted(ROOT.glob("[gr]*/**/migrations/*.py")), ROOT / "requirements.txt"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    kept = ROOT / ".pytest_cache" / f"migrated-{digest}.sqlite3"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            _migrate(site_environment(folder))
            (Path(folder) / "baghbakri.sqlite3").replace(kept)
    return kept


def _migrate(environment):
    command = [sys.executable, "-m", "gameserver", "migrate"]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=60, what="the condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.05)
    return value


class Process:
    """A program in a process group of its own, which can be killed and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, **options):
        self.command, self.options = [str(word) for word in command], options
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (it lives as long as this object)
        self.popen = None

    @property
    def output(self):
        return os.pread(self._log.fileno(), 10**8, 0).decode(errors="replace")

    def is_ready(self):
        return True

    def start(self, wait=True):
        self._output_before = len(self.output)
        self.popen = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **self.options,
        )
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        def ready():
            assert self.popen.poll() is None, f"{self.command} ended:\n{self.output}"
            with suppress(psycopg.OperationalError, redis.RedisError):
                return self.is_ready()

        try:
            eventually(ready, 180, self.command)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        if self.popen is not None and self.popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()

    def stop(self):
        self.popen.send_signal(self.stop_signal)
        try:
            return self.popen.wait(30)
        finally:
            self.kill()

    def close(self):
        self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()


class Redis(Process):
    def __init__(self):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        if program is None:
            raise Missing("Redis is missing: `apt install redis-server` or `brew install redis`.")
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        super().__init__([program, "--bind", "127.0.0.1", "--port", port, "--save", ""])

    def is_ready(self):
        with redis.Redis.from_url(self.url, retry=None) as client:
            return client.ping()


class Postgres(Process):
    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        found = [
            *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
            shutil.which("initdb"),
        ]
        if found[0] is None:
            raise Missing(
                "PostgreSQL is missing: `apt install postgresql` or `brew install postgresql`."
            )
        self.programs = Path(found[0]).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="baghbakri-postgres-"))
        self.port, self._databases = free_port(), 0
        owner = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        initdb = [self.programs / "initdb", "-N", "-Atrust", "-Upostgres", "-EUTF8", "--no-locale"]
        subprocess.run([*initdb, self.folder], check=True, capture_output=True, **owner)
        options = ["-h127.0.0.1", f"-p{self.port}", "-k", "", "-N300", *([] if durable else ["-F"])]
        super().__init__([self.programs / "postgres", "-D", self.folder, *options], **owner)

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        with psycopg.connect(self.url()):
            return True

    def new_database(self, template="template1"):
        """The URL of an empty database, or of a copy."""
        self._databases += 1
        name = f"games{self._databases}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self):
        return self.new_database(self._migrated_template)

    @cached_property
    def _migrated_template(self):
        url = self.new_database()
        with tempfile.TemporaryDirectory() as folder:
            _migrate(site_environment(folder, DATABASE_URL=url))
        return url.rpartition("/")[2]

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)


def site_environment(data_folder, **settings):
    """This process's environment, without any setting of a developer's own server."""
    ours = ("BAGHBAKRI_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    chosen = {
        "BAGHBAKRI_DATA_DIR": str(data_folder),
        "BAGHBAKRI_RATE_LIMITS": "off",
        # No test server may call an address that a fuzzer registered.
        "BAGHBAKRI_WEBHOOK_DELIVERY": "off",
        **settings,
    }
    return inherited | chosen


class Command(Process):
    """`baghbakri ...`, ready once it has printed the given words."""

    def __init__(
        self, *arguments, environment, ready, program=(sys.executable, "-m", "gameserver"), cwd=ROOT
    ):
        super().__init__([*program, *arguments], env=environment, cwd=cwd)
        self.environment, self._ready = environment, ready

    def is_ready(self):
        return self._ready in self.output[self._output_before :]


class Web(Command):
    """Unless it `migrates`, a missing SQLite database is copied instead of made."""

    def __init__(self, environment, migrates=False, **options):
        database = Path(environment["BAGHBAKRI_DATA_DIR"]) / "baghbakri.sqlite3"
        if not (migrates or "DATABASE_URL" in environment or database.exists()):
            database.parent.mkdir(exist_ok=True)
            shutil.copy(migrated_sqlite(), database)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(
            "serve", "--port", self.port, environment=environment, ready="is ready at", **options
        )


def game_worker(environment, **options):
    return Command("worker", environment=environment, ready="is running", **options)


def ai_worker(environment, **options):
    return Command("ai-worker", environment=environment, ready="is ready", **options)


@contextmanager
def running(*processes):
    """Start them together, and kill them at the end."""
    with ExitStack() as stack:
        for process in processes:
            stack.callback(process.start(wait=False).close)
        yield [process.wait_until_ready() for process in processes]

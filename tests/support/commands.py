import subprocess
import sys

from tests.support.processes import ROOT


def python(*arguments, environment, succeeds=True, **options):
    """Runs to its end. Whether or not it succeeds, it must show no traceback."""
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=300,
        **options,
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def baghbakri(*arguments, **options):
    return python("-m", "gameserver", *arguments, **options)

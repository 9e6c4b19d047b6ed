"""`--solve`: works out missing solutions in a child process that yields to everything else.

A process gives the solver's memory back when it ends. It stops when its parent does, however that
dies, and the next start resumes at the last finished stage.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from functools import partial

from engine import Ruleset
from engine.catalogue import CLASSICS
from engine.data_folder import data_folder

HELP = "work out the rated rulesets' missing solutions in the background, at low priority"
_NICENESS = 19

_say = partial(print, flush=True)


def unsolved(rulesets: Iterable[Ruleset] = CLASSICS) -> list[Ruleset]:
    from engine.solution import Solutions

    solutions = Solutions(data_folder())
    return [ruleset for ruleset in rulesets if solutions.find(ruleset) is None]


def solve_in_background(rulesets: Iterable[Ruleset] = CLASSICS) -> None:
    if missing := unsolved(rulesets):
        described = json.dumps([ruleset.to_data() for ruleset in missing])
        child = subprocess.Popen([sys.executable, "-m", __name__, str(os.getpid()), described])
        threading.Thread(target=_report_a_kill, args=[child], daemon=True).start()


def advice(command: str) -> str:
    """For a start without `--solve`, and empty if nothing is missing."""
    missing = ", ".join(ruleset.id for ruleset in unsolved())
    return missing and (
        f"Not solved yet: {missing}. For exact reviews and a perfect level 8, "
        f"start with `{command} --solve`."
    )


def _report_a_kill(child: subprocess.Popen[bytes]) -> None:
    if child.wait() == -signal.SIGKILL:
        _say("The solve was killed, perhaps for want of memory. The next start resumes it.")


def _solve_each(rulesets: Iterable[Ruleset]) -> None:
    from engine.solver import CannotSolve, solve

    for ruleset in rulesets:
        if not unsolved([ruleset]):  # It shares its solution with an earlier one.
            continue
        _say(f"Solving {ruleset.id} in the background.")
        try:
            solve(ruleset, data_folder())
        except CannotSolve as error:
            _say(f"{ruleset.id} is left unsolved. {error}")
        else:
            _say(f"{ruleset.id} is solved, and its solution is in use.")


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    _solve_each(map(Ruleset.from_data, json.loads(sys.argv[2])))

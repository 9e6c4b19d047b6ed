"""What a process that runs AI tasks does first, and what it says of itself."""

import secrets
import socket
from collections.abc import Callable
from typing import Any

from aiworker.solutions import solutions
from engine.search import searching

# Containers may share both a host name and a process id.
WORKER_NAME = f"{socket.gethostname()[:40]}-{secrets.token_hex(4)}"


def warm_up(say: Callable[[str], object] = print) -> None:
    """Load or compile every kernel, so that no player waits for the compiler."""
    searching.warm_up(say)


def report() -> dict[str, Any]:
    """This worker's name, and the keys of the rulesets that it holds a solution for."""
    return {"worker": WORKER_NAME, "solutions": sorted(solutions().keys())}

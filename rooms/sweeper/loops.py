import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from django.db import InterfaceError, OperationalError, close_old_connections, connections
from django.utils import timezone

from rooms.sweeper.registry import Sweep, all_sweeps

logger = logging.getLogger(__name__)


@contextmanager
def sweeping() -> Iterator[None]:
    """Run every sweep. The frequent ones have a thread apart, so no chore delays a flag."""
    sweeps = all_sweeps()
    with ExitStack() as stack:
        stack.enter_context(repeating("deadlines", [s for s in sweeps if s.every_seconds < 1]))
        stack.enter_context(repeating("chores", [s for s in sweeps if s.every_seconds >= 1]))
        yield


@contextmanager
def repeating(name: str, sweeps: Sequence[Sweep]) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_loop, args=[sweeps, stop], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)


def _loop(sweeps: Sequence[Sweep], stop: threading.Event) -> None:
    due = dict.fromkeys(sweeps, 0.0)
    while due and not stop.wait(max(0, min(due.values()) - time.monotonic())):
        sweep = min(due, key=due.__getitem__)
        try:
            sweep.act(timezone.now())
        except (OperationalError, InterfaceError) as error:
            logger.warning("%s could not reach the database: %s", sweep.act.__name__, error)
        except Exception:
            logger.exception("%s failed", sweep.act.__name__)
        finally:
            close_old_connections()
        due[sweep] = time.monotonic() + sweep.every_seconds
    connections.close_all()

"""A subject declares its sweeps in its own `sweeps.py`."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from django.db import InterfaceError, OperationalError
from django.utils.module_loading import autodiscover_modules

logger = logging.getLogger(__name__)

Act = Callable[[datetime], None]
Item = TypeVar("Item")

BATCH = 500


@dataclass(frozen=True)
class Sweep:
    act: Act
    every_seconds: float


_sweeps: list[Sweep] = []


def sweep(*, every_seconds: float) -> Callable[[Act], Act]:
    def register(act: Act) -> Act:
        _sweeps.append(Sweep(act, every_seconds))
        return act

    return register


def all_sweeps() -> list[Sweep]:
    autodiscover_modules("sweeps")
    return _sweeps


def for_each(items: Iterable[Item], act: Callable[[Item], object]) -> None:
    """One bad row must not keep the rows behind it waiting for ever."""
    for item in items:
        try:
            act(item)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("A sweep failed on %s", item)

"""Log lines that say which request and game they belong to, and hold no secret."""

import json
import logging
import re
from collections.abc import Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType
from typing import Any

# Added to every line that the current request, socket or task logs, on whichever thread.
log_context: ContextVar[Mapping[str, str]] = ContextVar("log_context", default=MappingProxyType({}))

# Our own lines quote no secret. These catch what an exception or a library might.
_SECRETS = re.compile(
    r"""
      \bbb[a-z]*_[\w-]{20,} | \bwhsec_[\w+/=-]{20,}
    | (?<=Bearer\ )[\w.~+/=-]{16,}
    | (?<=://)[^\s/@:]*:[^\s/@]+(?=@)
    | (?:(?<=token=)|(?<=secret=)|(?<=password=)|(?<=[?&]code=))[^\s&'"]+
    """,
    re.VERBOSE | re.IGNORECASE,
)


def task_context(task: str, arguments: Mapping[str, Any]) -> dict[str, str]:
    return {"task": task, **({"game_id": arguments["game_id"]} if "game_id" in arguments else {})}


def redacted(text: str) -> str:
    return _SECRETS.sub("[secret]", text)


class JsonFormatter(logging.Formatter):
    """One object a line. A caller adds to it with `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.entry(record))

    def entry(self, record: logging.LogRecord) -> dict[str, Any]:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redacted(record.getMessage()),
            **log_context.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["exception"] = redacted(self.formatException(record.exc_info))
        return entry


class TextFormatter(JsonFormatter):
    """The same entry, for a person at a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        entry = self.entry(record)
        exception = entry.pop("exception", "")
        line = " ".join(
            str(value) if name in ("time", "level", "logger", "message") else f"{name}={value}"
            for name, value in entry.items()
        )
        return "\n".join(map(_printable, [line, *exception.replace("\n", "\n  ").splitlines()]))


def _printable(line: str) -> str:
    """Users' text can neither start a line nor steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


class FaultsOnly(logging.Filter):
    """For `django.request`: drops refusals, and the path, which may be a private invitation."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = "A request failed", ()
        return record.exc_info is not None

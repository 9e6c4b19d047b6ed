"""Log lines that say which request and game they belong to, and hold no secret.

The site logs through this too. It lives here because an AI worker is installed without the site.
"""

import json
import logging
import os
import re
import sys
from collections.abc import Mapping, Sequence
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


class WrongLogSetting(Exception):
    """The message names the variable, and the values that it takes."""


def logging_config(*our_loggers: str) -> dict[str, Any]:
    """What the environment asks for, as `logging.config.dictConfig` takes it."""
    level = _choice("BAGHBAKRI_LOG_LEVEL", ["info", "warning", "error"], default="warning")
    form = _choice(
        "BAGHBAKRI_LOG_FORMAT", ["json", "text"], default="text" if sys.stderr.isatty() else "json"
    )
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}, "text": {"()": TextFormatter}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": form}},
        # Below warnings, libraries quote URLs and messages, which may hold secrets.
        "root": {"handlers": ["console"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {name: {"level": level.upper()} for name in our_loggers},
    }


def _choice(name: str, choices: Sequence[str], *, default: str) -> str:
    value = os.environ.get(name, "").strip().lower() or default
    if value not in choices:
        raise WrongLogSetting(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def task_context(task: str, arguments: Mapping[str, Any]) -> dict[str, str]:
    """A move's task names its game. An analysis or a review is a question, with its own id."""
    ids = {name: arguments[name] for name in ("game_id", "question_id") if name in arguments}
    return {"task": task, **ids}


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

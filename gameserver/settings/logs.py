import sys

from gameserver.settings import environment

_LEVEL = environment.choice("BAGHBAKRI_LOG_LEVEL", ["info", "warning", "error"], default="warning")
_FORMAT = environment.choice(
    "BAGHBAKRI_LOG_FORMAT", ["json", "text"], default="text" if sys.stderr.isatty() else "json"
)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "gameserver.operations.logs.JsonFormatter"},
        "text": {"()": "gameserver.operations.logs.TextFormatter"},
    },
    "filters": {"faults": {"()": "gameserver.operations.logs.FaultsOnly"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": _FORMAT}},
    # Below warnings, libraries quote URLs and messages, which may hold secrets.
    "root": {"handlers": ["console"], "level": "ERROR" if _LEVEL == "error" else "WARNING"},
    "loggers": {
        "gameserver": {"level": _LEVEL.upper()},
        "rooms": {"level": _LEVEL.upper()},
        "django": {"handlers": [], "level": "NOTSET"},
        "django.request": {"level": "ERROR", "filters": ["faults"]},
    },
}

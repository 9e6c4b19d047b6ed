"""What the site adds to the logging that it shares with the AI workers."""

import logging

from django.core.exceptions import ImproperlyConfigured

from aiworker.logs import WrongLogSetting, logging_config


class FaultsOnly(logging.Filter):
    """For `django.request`: drops refusals, and the path, which may be a private invitation."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = "A request failed", ()
        return record.exc_info is not None


try:
    LOGGING = logging_config("gameserver", "rooms")
except WrongLogSetting as _error:
    raise ImproperlyConfigured(str(_error)) from None

LOGGING["filters"] = {"faults": {"()": FaultsOnly}}
LOGGING["loggers"] |= {
    # It would log a traceback each second while Redis is down. The relay says so in one line.
    "channels_redis.pubsub": {"level": "CRITICAL"},
    "django": {"handlers": [], "level": "NOTSET"},
    "django.request": {"level": "ERROR", "filters": ["faults"]},
}

from django.core.exceptions import ImproperlyConfigured

from aiworker.logs import WrongLogSetting, logging_config

try:
    LOGGING = logging_config("gameserver", "rooms")
except WrongLogSetting as _error:
    raise ImproperlyConfigured(str(_error)) from None

LOGGING["filters"] = {"faults": {"()": "gameserver.operations.logs.FaultsOnly"}}
LOGGING["loggers"] |= {
    "django": {"handlers": [], "level": "NOTSET"},
    "django.request": {"level": "ERROR", "filters": ["faults"]},
}

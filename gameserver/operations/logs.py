"""What the site adds to the logging that it shares with the AI workers."""

import logging


class FaultsOnly(logging.Filter):
    """For `django.request`: drops refusals, and the path, which may be a private invitation."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = "A request failed", ()
        return record.exc_info is not None

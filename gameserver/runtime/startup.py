import gc
import os
import sys
from contextlib import suppress

import django
from django.core.exceptions import ImproperlyConfigured

from gameserver.cli.errors import CommandFailed


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gameserver.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise CommandFailed(str(error)) from None
    # What was imported stays for good, so the collector need not walk it again and again.
    gc.freeze()


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files would be the limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and refuses a number that is too large.
        for wanted in (hard, max(soft, 10_240)):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

import gc
import os
import sys
from contextlib import suppress

import django
from django.core.exceptions import ImproperlyConfigured

from gameserver.failures import CommandFailed


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gameserver.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise CommandFailed(str(error)) from None
    # What was imported stays for good, so the collector need not walk it again and again.
    gc.freeze()
    # A request makes thousands of objects, and the default would collect several times in each.
    gc.set_threshold(20_000, 20, 20)
    # A move gives up the GIL at each statement, and would wait 5 ms each time to get it back.
    sys.setswitchinterval(0.0005)


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files would be the limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and refuses a number that is too large.
        for wanted in (hard, max(soft, 10_240)):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

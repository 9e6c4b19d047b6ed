import os

import django
from django.core.exceptions import ImproperlyConfigured

from gameserver.cli.errors import CommandFailed


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gameserver.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise CommandFailed(str(error)) from None

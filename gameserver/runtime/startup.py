import os

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection

from gameserver.cli.errors import CommandFailed

_MIGRATION_LOCK = 0x6261_6768


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gameserver.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise CommandFailed(str(error)) from None


def migrate() -> None:
    """On PostgreSQL, processes that start together take turns."""
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
            if connection.vendor == "postgresql":
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
    except DatabaseError as error:
        raise CommandFailed(f"The database can't be used (see DATABASE_URL): {error}") from None
    finally:
        connection.close()

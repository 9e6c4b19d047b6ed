"""Every row of every model, read through Django's models alone, to compare two databases by."""

from django.apps import apps
from django.db import connections

from gameserver.settings.storage import database_at


def every_row(environment):
    """By table. One that no model has is there too, as None."""
    file = f"sqlite:///{environment['BAGHBAKRI_DATA_DIR']}/baghbakri.sqlite3"
    settings = {**database_at(environment.get("DATABASE_URL", file)), "OPTIONS": {}}
    configured = connections.configure_settings({"default": settings})
    connections.settings["compared"] = configured["default"]
    try:
        tables = dict.fromkeys(connections["compared"].introspection.table_names())
        for model in apps.get_models(include_auto_created=True):
            if model._meta.db_table in tables:
                rows = model._base_manager.using("compared").values()
                tables[model._meta.db_table] = sorted(ascii(_in_key_order(row)) for row in rows)
        return tables
    finally:
        connections["compared"].close()
        del connections["compared"], connections.settings["compared"]


def _in_key_order(value):
    """PostgreSQL reorders the keys of a JSON object."""
    if isinstance(value, dict):
        return sorted((key, _in_key_order(each)) for key, each in value.items())
    if isinstance(value, memoryview):
        return bytes(value)
    return [_in_key_order(each) for each in value] if isinstance(value, list) else value

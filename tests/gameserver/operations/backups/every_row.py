"""Prints every row of every model, through Django alone, to compare two databases by."""

import django
from django.apps import apps
from django.db import connection


def in_key_order(value):
    """PostgreSQL reorders the keys of a JSON object."""
    if isinstance(value, dict):
        return sorted((key, in_key_order(each)) for key, each in value.items())
    if isinstance(value, memoryview):
        return bytes(value)
    return [in_key_order(each) for each in value] if isinstance(value, list) else value


if __name__ == "__main__":
    django.setup()
    tables = set(connection.introspection.table_names())
    print(*sorted(tables), sep="\n")
    for model in apps.get_models(include_auto_created=True):
        if model._meta.db_table in tables:
            rows = sorted(ascii(in_key_order(row)) for row in model._base_manager.values())
            print(model._meta.label, *rows, sep="\n")

from typing import Any

from django.db import migrations
from django.db.models.functions import Left


def shorten(apps: Any, schema_editor: Any) -> None:
    connection, receipt = schema_editor.connection, apps.get_model("retries", "Receipt")
    # On PostgreSQL, Django gives a text key a second index, for LIKE. Nothing searches these.
    with connection.cursor() as cursor:
        indexes = connection.introspection.get_constraints(cursor, receipt._meta.db_table)
    for name in indexes:
        if name.endswith("_like"):
            schema_editor.execute(f"DROP INDEX {schema_editor.quote_name(name)}")
    receipt.objects.using(connection.alias).update(
        id=Left("id", 23), request_digest=Left("request_digest", 16)
    )


class Migration(migrations.Migration):
    dependencies = [("retries", "0002_compressed_answers")]

    operations = [migrations.RunPython(shorten)]

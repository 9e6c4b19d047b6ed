from typing import Any

from django.db import migrations, models


def drop_the_ais_deadlines(apps: Any, schema_editor: Any) -> None:
    """The AI's flag no longer falls while it waits for the service."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    waiting = games.filter(ai_due_at__isnull=False, clock__running__in=["goat", "tiger"])
    waiting.update(deadline=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_terms")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="ai_unavailable",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="ai_failures",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.RunPython(drop_the_ais_deadlines, migrations.RunPython.noop),
    ]

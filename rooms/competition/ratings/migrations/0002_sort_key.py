"""Renames a field in the code alone. Its column keeps its name."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveIndex("rating", "rating_leaderboard"),
                migrations.RenameField("rating", "standing", "sort_key"),
                migrations.AlterField(
                    "rating", "sort_key", models.IntegerField(db_column="standing", null=True)
                ),
                migrations.AddIndex(
                    "rating",
                    models.Index(
                        condition=models.Q(("sort_key__isnull", False)),
                        fields=["ruleset", "pool", "-sort_key", "id"],
                        name="rating_leaderboard",
                    ),
                ),
                migrations.DeleteModel("Tally"),
                migrations.CreateModel(
                    "Tally",
                    fields=[
                        (
                            "pk",
                            models.CompositePrimaryKey(
                                "ruleset",
                                "pool",
                                "sort_key",
                                blank=True,
                                editable=False,
                                primary_key=True,
                                serialize=False,
                            ),
                        ),
                        ("ruleset", models.CharField(max_length=64)),
                        (
                            "pool",
                            models.CharField(
                                choices=[
                                    ("humans", "Humans"),
                                    ("bots", "Bots"),
                                    ("unlisted", "Unlisted"),
                                ],
                                max_length=16,
                            ),
                        ),
                        ("sort_key", models.IntegerField(db_column="standing")),
                        ("players", models.IntegerField()),
                    ],
                ),
            ]
        )
    ]

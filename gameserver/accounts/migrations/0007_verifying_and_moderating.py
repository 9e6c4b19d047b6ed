from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_name_search")]

    operations = [
        migrations.AlterModelTable("resetrequest", "accounts_resetrequest"),
        migrations.RenameModel("ResetRequest", "WaitingEmail"),
        migrations.AddField(
            "waitingemail",
            "purpose",
            models.CharField(
                choices=[("reset", "Reset"), ("verify", "Verify"), ("changed", "Changed")],
                db_default="reset",
                max_length=16,
            ),
        ),
        migrations.AddField(
            "waitingemail",
            "username",
            models.CharField(blank=True, db_default="", default="", max_length=30),
        ),
        # The rows that exist get the database's default.
        migrations.AddField(
            "user",
            "email_status",
            models.CharField(
                choices=[
                    ("unverified", "Unverified"),
                    ("verified", "Verified"),
                    ("legacy", "Legacy"),
                ],
                db_default="legacy",
                default="unverified",
                max_length=16,
            ),
        ),
        migrations.AddField(
            "user", "is_cheat", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddField(
            "user", "suspended_until", models.DateTimeField(blank=True, db_index=True, null=True)
        ),
        migrations.AddField(
            "user", "suspension_reason", models.TextField(blank=True, db_default="", default="")
        ),
    ]

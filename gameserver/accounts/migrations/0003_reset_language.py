from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_profiles_and_devices")]

    operations = [
        migrations.AddField(
            model_name="resetrequest",
            name="language",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
    ]

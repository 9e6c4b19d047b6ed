"""Renames a model in the code alone. Its table keeps its name."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("obx", "0001_initial")]

    operations = [
        migrations.AlterModelTable("obxquestion", "obx_obxquestion"),
        migrations.RenameModel("ObxQuestion", "ObxRequest"),
    ]

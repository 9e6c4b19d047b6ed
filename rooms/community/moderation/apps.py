from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.db.models.signals import post_migrate

MODERATORS = "Moderators"


class ModerationConfig(AppConfig):
    name = "rooms.community.moderation"

    def ready(self) -> None:
        post_migrate.connect(provide_group, sender=self)


def provide_group(sender: AppConfig, using: str, apps: Any = installed_apps, **_: Any) -> None:
    """Its one permission opens the moderators' pages of the admin, and no other."""
    # It imports models, which this module is too early for.
    from django.contrib.auth.management import create_permissions

    try:
        apps.get_model("moderation", "Report")
    except LookupError:
        return  # Not migrated yet.
    create_permissions(sender, verbosity=0, using=using, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    group, _created = (
        apps.get_model("auth", "Group").objects.using(using).get_or_create(name=MODERATORS)
    )
    group.permissions.add(permissions.get(codename="moderate"))

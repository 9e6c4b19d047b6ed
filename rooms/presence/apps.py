from importlib import import_module

from django.apps import AppConfig


class PresenceConfig(AppConfig):
    name = "rooms.presence"

    def ready(self) -> None:
        import_module("rooms.presence.receivers")

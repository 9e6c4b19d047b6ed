from importlib import import_module

from django.apps import AppConfig


class SeeksConfig(AppConfig):
    name = "rooms.seeks"

    def ready(self) -> None:
        import_module("rooms.seeks.receivers")

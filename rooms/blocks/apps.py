from importlib import import_module

from django.apps import AppConfig


class BlocksConfig(AppConfig):
    name = "rooms.blocks"

    def ready(self) -> None:
        import_module("rooms.blocks.receivers")

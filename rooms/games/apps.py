from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "rooms.games"

    def ready(self) -> None:
        import_module("rooms.games.receivers")

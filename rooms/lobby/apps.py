from importlib import import_module

from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "rooms.lobby"

    def ready(self) -> None:
        import_module("rooms.lobby.receivers")

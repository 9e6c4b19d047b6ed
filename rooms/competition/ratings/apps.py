from importlib import import_module

from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "rooms.competition.ratings"

    def ready(self) -> None:
        import_module("rooms.competition.ratings.accounts")

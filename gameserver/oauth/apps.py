from importlib import import_module

from django.apps import AppConfig


class OAuthConfig(AppConfig):
    name = "gameserver.oauth"

    def ready(self) -> None:
        import_module("gameserver.oauth.receivers")

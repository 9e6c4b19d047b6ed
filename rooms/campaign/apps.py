from importlib import import_module

from django.apps import AppConfig


class CampaignConfig(AppConfig):
    name = "rooms.campaign"

    def ready(self) -> None:
        import_module("rooms.campaign.receivers")

from django.apps import AppConfig


class FairPlayConfig(AppConfig):
    name = "rooms.community.fair_play"
    verbose_name = "Fair play"

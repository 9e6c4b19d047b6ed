from django.apps import AppConfig


class LimitsConfig(AppConfig):
    name = "rooms.limits"

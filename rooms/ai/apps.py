from django.apps import AppConfig


class AiConfig(AppConfig):
    name = "rooms.ai"

from django.apps import AppConfig


class ObxConfig(AppConfig):
    name = "rooms.obx"

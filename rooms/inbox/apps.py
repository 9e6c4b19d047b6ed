from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "rooms.inbox"

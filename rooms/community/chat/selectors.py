from django.db.models import QuerySet

from rooms.community.chat.models import Message


def messages_in(chat_id: str) -> QuerySet[Message]:
    """All of a game's or a tournament's, by its id: the oldest first, and hidden ones too."""
    return Message.objects.filter(chat=chat_id).select_related("user").order_by("number")

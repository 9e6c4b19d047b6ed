from django.contrib.auth import get_user_model

from rooms.callers import User


def lock_users(*user_ids: str) -> dict[str, User]:
    """The users as they are now, by id. One who has been deleted is missing.

    Seeks, challenges and blocks change only under their users' locks, and every online game starts
    under them. Take all that you need in one call: after a room or a game, before any rating.
    """
    users = get_user_model().objects.filter(pk__in=user_ids).order_by("pk")
    return {user.pk: user for user in users.select_for_update(no_key=True)}

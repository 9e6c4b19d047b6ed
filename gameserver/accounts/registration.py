"""Becoming an account, and changing how it appears to others."""

from datetime import datetime

from django.db import IntegrityError, transaction

from gameserver.accounts import budgets
from gameserver.accounts.addresses import offer_verification
from gameserver.accounts.models import EmailStatus, User
from gameserver.accounts.passwords import hash_new_password
from gameserver.accounts.problems import HasRatedGames, UsernameTaken
from gameserver.accounts.searching import folded
from gameserver.accounts.tokens import lock_user
from rooms.core.problems import AccountRequired, Forbidden
from rooms.core.words import words
from rooms.play.games.accounts import announce_renaming
from rooms.play.games.models import Game
from rooms.play.games.selectors import played_by


def register(
    *, username: str, password: str, email: str, is_bot: bool, guest: User | None, now: datetime
) -> User:
    """A guest becomes the account, and so keeps its id, games and token."""
    hashed = hash_new_password(password, User(username=username, email=email), field="password")
    account = {"username": username, "email": email, "password": hashed, "is_bot": is_bot}
    account["email_status"] = EmailStatus.UNVERIFIED
    try:
        with transaction.atomic():
            if guest is None:
                user = User.objects.create(**account, created_at=now)
                offer_verification(user, now)
                return user
            still_a_guest = User.objects.filter(pk=guest.pk, is_guest=True, is_active=True)
            if not still_a_guest.update(**account, is_guest=False, clean_up_at=None):
                raise Forbidden(
                    "This guest has just become an account. Send no token to make another.",
                    message=words("You have just created an account. Log out to create another."),
                )
    except IntegrityError:
        raise UsernameTaken(errors={"username": [UsernameTaken.summary()]}) from None
    guest.refresh_from_db()
    offer_verification(guest, now)
    announce_renaming(user=guest, now=now)
    return guest


def change_profile(
    *, user: User, display_name: str | None = None, language: str | None = None, now: datetime
) -> None:
    """None leaves a field as it is."""
    changes = {} if language is None else {"language": language}
    if display_name is not None and display_name != user.display_name:
        budgets.RENAMINGS.spend(user.pk)
        changes |= {"display_name": display_name, "folded_name": folded(display_name)}
    User.objects.filter(pk=user.pk).update(**changes)
    for field, value in changes.items():
        setattr(user, field, value)
    if "display_name" in changes:
        announce_renaming(user=user, now=now)


def become_bot(*, user: User, now: datetime) -> None:
    """For good, and only without rated games, so that no rating is part human and part program."""
    if user.is_guest:
        raise AccountRequired
    if user.is_bot:
        return
    with transaction.atomic():
        lock_user(user.pk)
        if Game.objects.filter(played_by(user.pk), rated=True).exists():
            raise HasRatedGames
        user.is_bot = True
        user.save(update_fields=["is_bot"])
    announce_renaming(user=user, now=now)

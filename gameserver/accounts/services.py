from datetime import datetime

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from gameserver.accounts.models import User
from gameserver.accounts.problems import UsernameTaken
from rooms.games.renaming import announce_renaming
from rooms.ids import new_id
from rooms.problems import Forbidden, InvalidRequest

GUEST_PREFIX = "guest-"


def create_guest(now: datetime) -> User:
    user_id = new_id()
    return User.objects.create(
        id=user_id,
        username=GUEST_PREFIX + user_id[:10],
        password=make_password(None),
        is_guest=True,
        created_at=now,
    )


def register(
    *, username: str, password: str, email: str, guest: User | None, now: datetime
) -> User:
    """A guest becomes the account, and so keeps its id, games and token."""
    if username.lower().startswith(GUEST_PREFIX):
        raise InvalidRequest.of(
            {"username": [f"Names that begin with {GUEST_PREFIX} are for guests."]}
        )
    try:
        validate_password(password, User(username=username, email=email))
    except ValidationError as error:
        raise InvalidRequest.of({"password": error.messages}) from None
    # Hashed outside the transaction: it is slow, and SQLite has only one writer.
    account = {"username": username, "email": email, "password": make_password(password)}
    try:
        with transaction.atomic():
            if guest is None:
                return User.objects.create(**account, created_at=now)
            if not User.objects.filter(pk=guest.pk, is_guest=True).update(
                **account, is_guest=False
            ):
                raise Forbidden(
                    "This guest has just become an account. Send no token to make another."
                )
    except IntegrityError:
        raise UsernameTaken(errors={"username": [UsernameTaken.summary()]}) from None
    guest.refresh_from_db()
    announce_renaming(user=guest, now=now)
    return guest

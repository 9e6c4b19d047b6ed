"""A new password, for whoever can read the account's email."""

from datetime import datetime

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db.models import QuerySet

from gameserver.accounts.addresses import queue_email
from gameserver.accounts.models import EmailStatus, Purpose, User
from gameserver.accounts.passwords import hash_new_password, replace_password
from gameserver.accounts.problems import InvalidResetToken


def request_reset(*, email: str, now: datetime) -> None:
    """The same work for any address. It is looked up later, where nobody can time it."""
    queue_email(Purpose.RESET, email, now)


def resettable(users: QuerySet[User]) -> QuerySet[User]:
    return users.filter(is_active=True).exclude(email_status=EmailStatus.UNVERIFIED)


def reset_link(user: User) -> str:
    """It signs the password's hash and the email too, so a change of either voids it."""
    signature = default_token_generator.make_token(user)
    # In the fragment, which reaches no log and no Referer header.
    return f"{settings.PUBLIC_URL}/reset-password#token={user.pk}.{signature}"


def reset_password(*, token: str, new_password: str) -> User:
    user_id, _, signature = token.partition(".")
    user = resettable(User.objects.filter(pk=user_id)).first()
    if user is None or not default_token_generator.check_token(user, signature):
        raise InvalidResetToken
    if not replace_password(user, hash_new_password(new_password, user, field="new_password")):
        raise InvalidResetToken
    return user

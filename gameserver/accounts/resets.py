"""A new password, for whoever can read the account's email."""

from datetime import datetime

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.utils import timezone, translation

from gameserver.accounts.models import ResetRequest, User
from gameserver.accounts.passwords import hash_new_password, replace_password
from gameserver.accounts.problems import InvalidResetToken


class _Signer(PasswordResetTokenGenerator):
    """Signs the password's hash and the email too, so a change of either voids every link."""

    def _now(self) -> datetime:
        return timezone.now().replace(tzinfo=None)


def request_reset(*, email: str, now: datetime) -> None:
    """The same work for any address. The outbox looks it up later, where nobody can time it."""
    ResetRequest.objects.create(
        email=email, language=translation.get_language(), created_at=now, due_at=now
    )


def reset_link(user: User) -> str:
    # In the fragment, which reaches no log and no Referer header.
    return f"{settings.PUBLIC_URL}/reset-password#token={user.pk}.{_Signer().make_token(user)}"


def reset_password(*, token: str, new_password: str) -> User:
    user_id, _, signature = token.partition(".")
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None or not _Signer().check_token(user, signature):
        raise InvalidResetToken
    if not replace_password(user, hash_new_password(new_password, user, field="new_password")):
        raise InvalidResetToken
    return user

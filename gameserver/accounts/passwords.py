"""Hashing is slow and SQLite has only one writer, so none of it happens in a transaction."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from gameserver.accounts import budgets
from gameserver.accounts.models import User, normalise_password
from gameserver.accounts.problems import WrongPassword
from gameserver.accounts.tokens import lock_user, revoke
from rooms.core.problems import AccountRequired, InvalidRequest
from rooms.core.steps import run_steps


def hash_new_password(password: str, user: User, *, field: str) -> str:
    password = normalise_password(password)
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise InvalidRequest.of({field: error.messages}) from None
    return make_password(password)


def confirm_password(user: User, password: str, *, field: str) -> None:
    """A stolen token alone must not be enough to take or destroy the account."""
    if user.is_guest:
        raise AccountRequired
    budgets.PASSWORD_CHECKS.spend(user.pk)
    if not user.check_password(password):
        raise _wrong(field)
    budgets.PASSWORD_CHECKS.forgive(user.pk)


def change_password(
    *, user: User, current_password: str, new_password: str, keep_token_id: str
) -> None:
    confirm_password(user, current_password, field="current_password")
    hashed = hash_new_password(new_password, user, field="new_password")
    if not replace_password(user, hashed, keep_token_id):
        raise _wrong("current_password")


def change_email(*, user: User, email: str, password: str) -> None:
    """The address can reset the password, so it takes the password to change it."""
    confirm_password(user, password, field="password")
    if not User.objects.filter(pk=user.pk, password=user.password).update(email=email):
        raise _wrong("password")
    user.email = email


@transaction.atomic
def replace_password(user: User, hashed: str, keep_token_id: str = "") -> bool:
    """False if somebody else has replaced it since `user` was read."""
    if not User.objects.filter(pk=user.pk, password=user.password).update(password=hashed):
        return False
    user.password = hashed
    end_access(user, keep_token_id)
    return True


@transaction.atomic
def end_access(user: User, keep_token_id: str = "") -> None:
    lock_user(user.pk)
    revoke(user.tokens.exclude(pk=keep_token_id))
    run_steps(settings.PASSWORD_STEPS, user)


def _wrong(field: str) -> WrongPassword:
    return WrongPassword(errors={field: [WrongPassword.summary()]})

"""Hashing is slow and SQLite has only one writer, so none of it happens in a transaction."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import MinimumLengthValidator, validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from gameserver.accounts import budgets
from gameserver.accounts.models import User, normalise_password
from gameserver.accounts.problems import WrongPassword
from gameserver.accounts.tokens import lock_user, revoke
from rooms.core.api.field_errors import at_least_characters
from rooms.core.problems import AccountRequired, FieldError, InvalidRequest
from rooms.core.steps import run_steps
from rooms.core.words import words


def hash_new_password(password: str, user: User, *, field: str) -> str:
    password = normalise_password(password)
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise InvalidRequest.of({field: list(map(_weakness, error.error_list))}) from None
    return make_password(password)


def _weakness(error: ValidationError) -> FieldError:
    """Django has no words for these in some of our languages."""
    message = {
        "password_too_short": at_least_characters(MinimumLengthValidator().min_length),
        "password_too_similar": words("This password is too like your name or email address."),
        "password_too_common": words("This password is too common."),
        "password_entirely_numeric": words("A password needs more than digits."),
    }.get(str(error.code))
    return FieldError(str(error.code), message, error.messages[0])


def confirm_password(user: User, password: str, *, field: str) -> None:
    """A stolen token alone must not be enough to take or destroy the account."""
    if user.is_guest:
        raise AccountRequired
    budgets.PASSWORD_CHECKS.spend(user.pk)
    if not user.check_password(password):
        raise wrong_password(field)
    budgets.PASSWORD_CHECKS.forgive(user.pk)


def change_password(
    *, user: User, current_password: str, new_password: str, keep_token_id: str
) -> None:
    confirm_password(user, current_password, field="current_password")
    hashed = hash_new_password(new_password, user, field="new_password")
    if not replace_password(user, hashed, keep_token_id):
        raise wrong_password("current_password")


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
    user.page_log_ins.all().delete()
    run_steps(settings.PASSWORD_STEPS, user)


def wrong_password(field: str) -> WrongPassword:
    return WrongPassword(errors={field: [WrongPassword.summary()]})

from typing import Any, get_args

from django.conf import settings
from django.core.validators import EmailValidator, RegexValidator
from rest_framework import serializers

from gameserver.accounts.display_names import MAX_LENGTH, clean_display_name
from gameserver.accounts.names import MISSPELT, validate_spelling, validate_unreserved
from rooms.core.api.field_errors import not_one_of
from rooms.core.api.inputs import Boolean, Choice, Input, Integer, Label, Text
from rooms.core.callers import Scope

_TEN_YEARS = 3650 * 86400
# As in `invalid`, the code carries the words through DRF.
_SPELLING = RegexValidator(validate_spelling.regex, str(MISSPELT), MISSPELT)  # type: ignore[arg-type]


def _password(**options: Any) -> Text:
    return Text(max_length=200, trim_whitespace=False, **options)


def _email(**options: Any) -> Text:
    return Label(max_length=254, validators=[EmailValidator(code="invalid_email")], **options)


class CredentialsInput(Input):
    username = Text(max_length=100)
    password = _password()


class RegistrationInput(Input):
    username = Text(validators=[_SPELLING, validate_unreserved])
    password = _password()
    email = _email(
        default="", allow_blank=True, help_text="Once verified, it can reset the password."
    )
    is_bot = Boolean(default=False, help_text="Whether a program plays. It can't be undone.")


class ProfileInput(Input):
    display_name = Text(
        required=False,
        allow_blank=True,
        max_length=4 * MAX_LENGTH,
        help_text=f"In any script, and at most {MAX_LENGTH} characters once normalised.",
    )
    language = Text(required=False, allow_blank=True, help_text="A code from GET /languages.")

    def to_internal_value(self, data: Any) -> Any:
        """Null clears a field here, since that is how a cleared one is shown."""
        if isinstance(data, dict):
            data = {name: "" if value is None else value for name, value in data.items()}
        return super().to_internal_value(data)

    def validate_display_name(self, name: str) -> str:
        return clean_display_name(name)

    def validate_language(self, code: str) -> str:
        codes = [known for known, _name in settings.LANGUAGES]
        if code and code not in codes:
            raise not_one_of(codes)
        return code


class PersonalTokenInput(Input):
    name = Label(max_length=60, help_text="To tell it from your other tokens.")
    scopes = serializers.ListField(
        child=Choice(get_args(Scope)),
        min_length=1,
        max_length=10,
        help_text="`read` comes with any other.",
    )
    expires_in_seconds = Integer(
        default=None, min_value=1, max_value=_TEN_YEARS, help_text="Without it, never."
    )


class PasswordChangeInput(Input):
    current_password = _password()
    new_password = _password()


class EmailChangeInput(Input):
    email = _email(allow_blank=True, help_text="An empty string removes it.")
    password = _password()


class EmailTokenInput(Input):
    token = Text(max_length=200, help_text="What follows `#token=` in the email's link.")


class DeletionInput(Input):
    password = _password(default="", allow_blank=True, help_text="A guest needs none.")


class ResetRequestInput(Input):
    email = _email()


class ResetInput(Input):
    token = Text(max_length=200, help_text="What follows `#token=` in the email's link.")
    new_password = _password()

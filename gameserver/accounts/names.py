"""Which usernames may be chosen."""

import re

from django.core.validators import RegexValidator
from django.db.models import Func, Value
from django.db.models.functions import Lower, Replace

from rooms.core.api.field_errors import invalid
from rooms.core.problems import FieldError
from rooms.core.words import words

GUEST_PREFIX = "guest-"

MISSPELT = FieldError(
    "invalid_username",
    words("Use 2 to 30 letters a to z, digits, _ or -, and begin with a letter or a digit."),
)
validate_spelling = RegexValidator(r"^[A-Za-z0-9][A-Za-z0-9_-]{1,29}\Z", str(MISSPELT))

# A capital I passes for l, and case doesn't count, so i does too. A unique index holds these.
_ALIKE = [("0", "o"), ("1", "l"), ("i", "l"), ("rn", "m"), ("vv", "w"), ("-", "_"), ("__", "_")]

# Reserved as a whole name.
_LABELS = "ai anonymous computer deleted deletedaccount guest me null undefined"
# Reserved with a number after them, or the site's name beside them, as well.
_OFFICES = "admin administrator ailevel mod moderator official operator root staff support system"
_SITE = "baghbakri"


def outline(name: str) -> str:
    """The same for any two names that a reader could take for each other."""
    name = name.lower()
    for look, stands_for in _ALIKE:
        name = name.replace(look, stands_for)
    return name


def outline_in_sql(column: str) -> Func:
    name: Func = Lower(column)
    for look, stands_for in _ALIKE:
        name = Replace(name, Value(look), Value(stands_for))
    return name


def validate_unreserved(name: str) -> None:
    if name.lower().startswith(GUEST_PREFIX):
        raise invalid(
            "guest_name",
            words("Names that begin with %(prefix)s are for guests.", prefix=GUEST_PREFIX),
        )
    letters = re.sub("[_-]", "", name)
    offices = outline(_OFFICES).split()
    if outline(letters) in outline(_LABELS).split() or any(
        stem and stem.replace(outline(_SITE), "") in ["", *offices]
        for stem in (outline(letters), outline(letters.rstrip("0123456789")))
    ):
        raise invalid(
            "reserved_name",
            words("That name is reserved, or looks like one that is. Choose another."),
        )

"""A name in any script, shown beside the username. It is a PRECIS nickname (RFC 8266)."""

import re
import unicodedata
from itertools import groupby

import precis_i18n

from gameserver.accounts.names import validate_unreserved
from rooms.core.api.field_errors import at_most_characters, invalid
from rooms.core.words import words

MAX_LENGTH = 50

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
# Bengali needs a joiner before the virama to write "rya". PRECIS allows one only after it.
_BENGALI_RYA = "\u09b0\u200d\u09cd"
# Keyboards add these to emoji. They only choose between a coloured and a plain picture.
_EMOJI_STYLES = re.compile("[\ufe0e\ufe0f]")
# Symbols that PRECIS allows, though they are drawn as nothing.
_BLANKS = re.compile("[\u2800\ufffc\U0001d159]")
# More than a syllable needs. A taller pile would cover the lines around it.
_MARKS_IN_A_ROW = 5


def clean_display_name(typed: str) -> str:
    """The name as it is stored and shown. A blank one stays blank."""
    name = unicodedata.normalize("NFKC", _EMOJI_STYLES.sub("", typed))
    name = re.sub(" +", " ", name).strip(" ")
    if not name:
        return ""
    if len(name) > MAX_LENGTH:
        raise invalid("max_length", at_most_characters(MAX_LENGTH))
    if not _is_nickname(name) or _BLANKS.search(name) or _has_stray_marks(name):
        raise invalid(
            "hidden_characters",
            words("A name can't hold hidden characters, or marks that belong to no letter."),
        )
    if not any(character.isalnum() for character in name):
        raise invalid("no_letter", words("A name needs a letter or a digit."))
    validate_unreserved(name.replace(" ", ""))
    return name


def _is_nickname(name: str) -> bool:
    try:
        _NICKNAME.enforce(name.replace(_BENGALI_RYA, "\u09b0\u09cd"))
    except UnicodeEncodeError:
        return False
    return True


def _has_stray_marks(name: str) -> bool:
    return any(_is_mark(word[0]) for word in name.split()) or any(
        marks and len(list(run)) > _MARKS_IN_A_ROW for marks, run in groupby(name, _is_mark)
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")

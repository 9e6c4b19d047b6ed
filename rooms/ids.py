import secrets

from django.db import models

# No capitals and no vowels: an id survives any change of case, and spells no word.
_ALPHABET = "0123456789bcdfghjklmnpqrstvwxyz"
_LENGTH = 20


def new_id() -> str:
    """99 random bits, so that an id can serve as an invitation."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def id_field() -> "models.CharField[str, str]":
    return models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)

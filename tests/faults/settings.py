"""The server's own settings, but signing up many players takes no minutes of hashing."""

from gameserver.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

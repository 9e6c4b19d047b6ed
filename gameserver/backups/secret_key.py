"""The secret key signs log-ins to the site's pages and password-reset links.

A backup carries a key that the server made itself, since nobody else has a copy. Of a key from the
environment it carries only a fingerprint, to warn of a mismatch.
"""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac

from gameserver.settings import environment
from gameserver.settings.secret import KEY_FILE

_CONSEQUENCE = (
    "Games, passwords and API tokens don't depend on it, but password-reset links and log-ins to "
    "the site's pages do."
)


def key_notes() -> dict[str, str]:
    carried = {} if _key_is_set() else {"secret_key": settings.SECRET_KEY}
    return {"secret_key_fingerprint": _fingerprint(), **carried}


def adopt_key(notes: Mapping[str, Any]) -> str | None:
    """A warning, if this server is left with another key than the backup's."""
    if notes["secret_key_fingerprint"] == _fingerprint():
        return None
    if _key_is_set() or "secret_key" not in notes:
        return f"BAGHBAKRI_SECRET_KEY is not the key that this backup was made with. {_CONSEQUENCE}"
    with tempfile.NamedTemporaryFile("w", dir=settings.DATA_DIR, delete=False) as draft:
        draft.write(notes["secret_key"])
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(settings.DATA_DIR / KEY_FILE)
    return None


def advice_on_sharing() -> str:
    key = "the old server's key" if _key_is_set() else f"the text of {settings.DATA_DIR / KEY_FILE}"
    return f"On every machine, set BAGHBAKRI_SECRET_KEY to {key}. {_CONSEQUENCE}"


def _key_is_set() -> bool:
    return bool(environment.text("BAGHBAKRI_SECRET_KEY"))


def _fingerprint() -> str:
    return salted_hmac("baghbakri.backup", "fingerprint", algorithm="sha256").hexdigest()[:16]

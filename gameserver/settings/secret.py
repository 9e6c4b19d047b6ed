import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

KEY_FILE = "secret-key"


def stored_secret_key(folder: Path) -> str:
    """Made once, readable by its owner alone. Processes that start together agree on one."""
    path = folder / KEY_FILE
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()

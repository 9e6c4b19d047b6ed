from django.conf import settings
from django.utils import timezone

from engine import BAGH_BAKRI
from rooms.play.ai.workers import solved_rulesets


def welcome(url: str, command: str) -> str:
    """What to try next. `command` is how this user runs `baghbakri`."""
    lines = [
        f"Bagh-Bakri is ready at {url}",
        f"  Browse the API: {url}/docs",
        f"  Get a token:    curl -X POST {url}/api/v1/guests",
        f"  Data folder:    {settings.DATA_DIR}",
    ]
    if settings.REDIS_URL:
        lines.append(f"With REDIS_URL, also run `{command} worker` and `{command} ai-worker`.")
    elif BAGH_BAKRI.id not in solved_rulesets(timezone.now()):
        lines.append(f"To make level 8 perfect, run `{command} solve` once. No restart is needed.")
    return "\n".join(lines)

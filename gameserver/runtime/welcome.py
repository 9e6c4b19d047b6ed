from django.conf import settings

from aiworker import solving


def welcome(url: str, command: str, *, is_solving: bool) -> str:
    """What to try next. `command` is how this user runs `baghbakri`."""
    lines = [
        f"Bagh-Bakri is ready at {url}",
        f"  Browse the API: {url}/docs",
        f"  Get a token:    curl -X POST {url}/api/v1/guests",
        f"  Data folder:    {settings.DATA_DIR}",
    ]
    if settings.REDIS_URL:
        lines.append(f"With REDIS_URL, also run `{command} worker` and `{command} ai-worker`.")
        lines.append("For exact reviews and a perfect level 8, use `ai-worker --solve`.")
    elif not is_solving and (advice := solving.advice(f"{command} serve")):
        lines.append(advice)
    return "\n".join(lines)

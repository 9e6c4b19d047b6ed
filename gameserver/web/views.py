"""Serves the client's one page. Everything that it shows, it gets from the public API."""

from functools import cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt

from gameserver.languages.views import catalogue_address
from rooms.core import problems
from rooms.core.api.errors import problem_response

_STATIC = Path(__file__).parent / "static"

# Trusted Types with no policy: the browser refuses to turn any string into markup.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)


@cache
def _page(language: str) -> str:
    # Naming every module up front saves a round trip for each level of imports.
    modules = sorted(file.relative_to(_STATIC).as_posix() for file in _STATIC.rglob("*.js"))
    context = {"modules": modules, "language": language, "catalogue": catalogue_address(language)}
    return render_to_string("web/client.html", context)


@csrf_exempt
def client(request: HttpRequest, **address: str) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return problem_response(problems.NotFound("This is a page. The API is under /api/v1."))
    headers = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-cache"}
    return HttpResponse(_page(get_language()), headers=headers)

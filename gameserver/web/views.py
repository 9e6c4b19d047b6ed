"""Serves the client's one page and its files. All that it shows, it gets from the public API."""

from functools import cache
from pathlib import PurePosixPath
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page

from gameserver.languages.views import catalogue_address
from gameserver.web import files
from gameserver.web.addresses import PAGES, Page, client_address
from gameserver.web.previews import game_preview
from rooms.core import problems
from rooms.core.api.errors import problem_response

# The one Trusted Types policy gives the service worker's address. None turns a string into markup.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types service-worker"
)
_OFFLINE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_FOR_EVER = "public, max-age=31536000, immutable"
_READING = ("GET", "HEAD")
_GAME_PAGES = [page for route, page in PAGES.items() if route.startswith("games/")]


def _modules_of(page: Page) -> list[str]:
    """Those that the shell hasn't loaded already."""
    shell = files.modules_for("main.js")
    return [name for name in files.modules_for(f"pages/{page.module}.js") if name not in shell]


@cache
def _router_table() -> dict[str, Any]:
    return {
        client_address(route): {"name": page.name, "modules": _modules_of(page)}
        for route, page in PAGES.items()
    }


@csrf_exempt
@gzip_page
def client(request: HttpRequest, page: Page | None = None, **address: str) -> HttpResponse:
    """Without a page, the client says that there is nothing here."""
    if request.method not in _READING:
        return problem_response(problems.NotFound("This is a page. The API is under /api/v1."))
    context = {
        "language": get_language(),
        "catalogue": catalogue_address(get_language()),
        "files": f"/static/web/{files.version()}",
        # Naming every module up front saves a round trip for each level of imports.
        "modules": [*files.modules_for("main.js"), *(_modules_of(page) if page else [])],
        "figures": files.figures(),
        "pages": _router_table(),
        "preview": game_preview(address["id"]) if page in _GAME_PAGES else None,
    }
    response = render(request, "web/client.html", context, status=200 if page else 404)
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response["Cache-Control"] = "no-cache"
    return response


@csrf_exempt
@gzip_page
def client_file(request: HttpRequest, name: str, version: str = "") -> HttpResponse:
    """Another version is asked for while servers are being replaced, and must not be kept."""
    if request.method not in _READING or name not in files.contents():
        raise Http404
    headers = {
        "Content-Type": files.CONTENT_TYPES[PurePosixPath(name).suffix],
        "Cache-Control": _FOR_EVER if version == files.version() else "no-cache",
        # Naming a language keeps caches from varying by the reader's.
        "Content-Language": "en",
    }
    return HttpResponse(files.contents()[name], headers=headers)


@csrf_exempt
def offline(request: HttpRequest) -> HttpResponse:
    """The service worker keeps it, so it is whole in itself."""
    if request.method not in _READING:
        raise Http404
    context = {"language": get_language(), "figures": files.figures()}
    response = render(request, "web/offline.html", context)
    response["Content-Security-Policy"] = _OFFLINE_POLICY
    return response

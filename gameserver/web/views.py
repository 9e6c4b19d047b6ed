"""Serves the client's one page and its files. All that it shows, it gets from the public API."""

from collections.abc import Callable
from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page

from gameserver.languages.views import catalogue_address
from gameserver.web import bundles, files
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
_FIGURES = f"{files.LIBRARY}board/figures.svg"
_ROUTER_TABLE = {client_address(route): page._asdict() for route, page in PAGES.items()}


@csrf_exempt
@gzip_page
def client(request: HttpRequest, page: Page | None = None, **address: str) -> HttpResponse:
    """Without a page, the client says that there is nothing here."""
    if request.method not in _READING:
        return problem_response(problems.NotFound("This is a page. The API is under /api/v1."))
    context = {
        "language": get_language(),
        "catalogue": catalogue_address(get_language()),
        "version": bundles.version(),
        "page": page,
        "figures": files.text(_FIGURES),
        "pages": _ROUTER_TABLE,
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
    is_current = (version or request.GET.get("version")) == bundles.version()
    return _file(request, name, bundles.served, _FOR_EVER if is_current else "no-cache")


@csrf_exempt
@gzip_page
@conditional_page
def library_file(request: HttpRequest, name: str) -> HttpResponse:
    """For other people's pages, which import it from here as plain modules."""
    return _file(request, files.LIBRARY + name, files.contents().__getitem__, "no-cache")


def _file(
    request: HttpRequest, name: str, read: Callable[[str], bytes], caching: str
) -> HttpResponse:
    if request.method not in _READING or name not in files.contents():
        raise Http404
    headers = {
        "Content-Type": files.CONTENT_TYPES[PurePosixPath(name).suffix],
        "Cache-Control": caching,
        # Naming a language keeps caches from varying by the reader's.
        "Content-Language": "en",
    }
    return HttpResponse(read(name), headers=headers)


@csrf_exempt
def offline(request: HttpRequest) -> HttpResponse:
    """The service worker keeps it, so it is whole in itself."""
    if request.method not in _READING:
        raise Http404
    context = {"language": get_language(), "figures": files.text(_FIGURES)}
    response = render(request, "web/offline.html", context)
    response["Content-Security-Policy"] = _OFFLINE_POLICY
    return response

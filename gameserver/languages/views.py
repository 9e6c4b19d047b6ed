"""GET /languages, and the web client's share of a catalogue."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from gameserver.languages.compiling import CLIENT_SCRIPT, LOCALES
from rooms.core.api.outputs import Shape, list_of
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView


class LanguageSerializer(Shape):
    code = serializers.CharField()
    name = serializers.CharField(help_text="In that language.")


class LanguagesView(ApiView):
    @operation(
        "listLanguages",
        "List the languages",
        responses={200: list_of(LanguageSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        """The translations are model-written, and no native speaker has checked them."""
        languages = [{"code": code, "name": _own_name(code)} for code, _ in settings.LANGUAGES]
        return listing(LanguageSerializer(languages, many=True).data)


def _own_name(code: str) -> str:
    with translation.override(code):
        return translation.pgettext("this catalogue's language, in its own words", "English")


@cache
def _script(code: str) -> tuple[bytes, str]:
    """With its version. English has an empty one."""
    file = LOCALES / translation.to_locale(code) / "LC_MESSAGES" / CLIENT_SCRIPT
    script = file.read_bytes() if file.exists() else b""
    return script, hashlib.blake2s(script, digest_size=6).hexdigest()


def catalogue_address(code: str) -> str | None:
    script, version = _script(code)
    return f"/translations/{code}.js?v={version}" if script else None


@csrf_exempt
@gzip_page
def client_catalogue(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES) or request.method not in ("GET", "HEAD"):
        raise Http404
    script, version = _script(code)
    is_current = request.GET.get("v") == version
    headers = {
        "Content-Type": "text/javascript; charset=utf-8",
        "Content-Language": code,
        "Cache-Control": "public, max-age=31536000, immutable" if is_current else "no-cache",
    }
    return HttpResponse(script, headers=headers)

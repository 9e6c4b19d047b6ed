"""Serves the two documents, and the page that shows the first."""

from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularSwaggerSplitView

from gameserver.contract.asyncapi import asyncapi_document
from gameserver.contract.openapi import openapi_document
from rooms.core.problems import MethodNotAllowed

DOCUMENTS = {"openapi.json": openapi_document, "asyncapi.json": asyncapi_document}


def document_view(request: HttpRequest, name: str) -> JsonResponse:
    if request.method not in ("GET", "HEAD"):
        raise MethodNotAllowed("This route only takes GET.")
    return JsonResponse(DOCUMENTS[name]())


api_routes = [path(name, csrf_exempt(document_view), {"name": name}) for name in DOCUMENTS]
site_routes = [
    path(
        "docs",
        SpectacularSwaggerSplitView.as_view(
            schema=None, throttle_classes=[], url="/api/v1/openapi.json"
        ),
    )
]

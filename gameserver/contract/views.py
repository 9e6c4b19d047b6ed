from django.http import HttpRequest, JsonResponse

from gameserver.contract.asyncapi import asyncapi_document
from gameserver.contract.openapi import openapi_document
from rooms.problems import MethodNotAllowed

DOCUMENTS = {"openapi.json": openapi_document, "asyncapi.json": asyncapi_document}


def document_view(request: HttpRequest, name: str) -> JsonResponse:
    if request.method not in ("GET", "HEAD"):
        raise MethodNotAllowed("This route only takes GET.")
    return JsonResponse(DOCUMENTS[name]())

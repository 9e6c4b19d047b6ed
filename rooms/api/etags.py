from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.utils.cache import set_response_etag
from django.utils.http import parse_etags
from rest_framework.response import Response


def tagged(request: HttpRequest, response: Response) -> HttpResponseBase:
    """The response with an ETag, or 304 if the client holds this very content."""
    set_response_etag(response.render())
    held = {tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))}
    if held & {response.get("ETag"), "*"}:
        kept = {name: value for name, value in response.items() if name != "Content-Type"}
        return HttpResponseNotModified(headers=kept)
    return response

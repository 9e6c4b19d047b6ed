"""Errors outside the API's views are problems too."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from gameserver.web.views import client
from rooms.core import problems
from rooms.core.api.errors import as_problem, exception_handler, problem_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(
        as_problem(exception) or problems.InvalidRequest("The request can't be read.")
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(problems.Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A browser gets a page, except from the API. A program gets a problem."""
    wants_page = "text/html" in request.headers.get("Accept", "")
    is_page = wants_page and not request.path_info.startswith("/api/")
    response = client(request) if is_page else _no_such_route()
    patch_vary_headers(response, ["Accept"])
    return response


def _no_such_route() -> HttpResponse:
    return problem_response(problems.NotFound("There is no such route. /docs lists them all."))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(problems.ServerError())


class ProblemMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return exception_handler(error)

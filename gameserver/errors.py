"""Errors outside the API's views are problems too."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from rooms.core import problems
from rooms.core.api.errors import as_problem, exception_handler, problem_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(
        as_problem(exception) or problems.InvalidRequest("The request can't be read.")
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(problems.Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(problems.NotFound("There is no such route. /docs lists them all."))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(problems.ServerError())


class ProblemMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return exception_handler(error)

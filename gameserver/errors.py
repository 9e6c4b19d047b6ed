"""Errors outside the API's views are problems too."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from rooms import problems
from rooms.api.errors import as_problem, problem_response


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
        problem = as_problem(error)
        return None if problem is None else problem_response(problem)

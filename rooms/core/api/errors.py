"""TokenQueues any exception into a problem, and a problem into an RFC 9457 response."""

import logging
from http import HTTPStatus

import orjson
from django.core.exceptions import PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from rest_framework import exceptions

from engine import IllegalMove, ImpossiblePosition, InvalidMove, InvalidPosition
from rooms.core import problems
from rooms.core.problems import Problem

logger = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"


def as_problem(error: BaseException) -> Problem | None:
    """The problem that an expected exception stands for. None means a fault of ours."""
    match error:
        case Problem():
            return error
        case InvalidMove():
            return problems.NotNotation(str(error))
        case IllegalMove():
            return problems.BreaksRule(str(error))
        case ImpossiblePosition():
            return problems.PositionImpossible(str(error), errors={"position": [str(error)]})
        case InvalidPosition():
            return problems.PositionUnreadable(str(error), errors={"position": [str(error)]})
        case Http404() | exceptions.NotFound():
            return problems.NotFound()
        case exceptions.MethodNotAllowed():
            return problems.MethodNotAllowed()
        case PermissionDenied() | exceptions.PermissionDenied():
            return problems.Forbidden()
        case RequestDataTooBig():
            return problems.TooLarge()
        case exceptions.APIException() | SuspiciousOperation():
            return problems.InvalidRequest(f"The request can't be read: {ascii(str(error))[:200]}")
        case OperationalError() | InterfaceError():
            logger.warning("The database did not answer: %s", error)
            return problems.Unavailable(retry_after_seconds=2)
    return None


def problem_response(problem: Problem) -> HttpResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        **problem.extra,
    }
    response = HttpResponse(orjson.dumps(body), status=problem.status, content_type=PROBLEM_JSON)
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if "retry_after_seconds" in problem.extra:
        response["Retry-After"] = problem.extra["retry_after_seconds"]
    return response


def exception_handler(error: Exception, context: object = None) -> HttpResponse | None:
    """For DRF, which raises again what gets no answer here."""
    problem = as_problem(error)
    return None if problem is None else problem_response(problem)

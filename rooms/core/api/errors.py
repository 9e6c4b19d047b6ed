"""Turns any exception into a problem, and a problem into an RFC 9457 response."""

import logging
from http import HTTPStatus
from typing import Any

import orjson
from django.core.exceptions import PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from django.utils.translation import get_language
from rest_framework import exceptions

from engine import IllegalMove, ImpossiblePosition, InvalidMove, InvalidPosition
from rooms.core import problems
from rooms.core.broken_rules import broken_rule, impossible_position
from rooms.core.languages import ENGLISH, say
from rooms.core.problems import FieldError, Problem
from rooms.core.refused_writes import note_failure
from rooms.core.words import Words

logger = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"


def as_problem(error: BaseException) -> Problem | None:
    """The problem that an expected exception stands for. None means a fault of ours."""
    match error:
        case Problem():
            return error
        case InvalidMove():
            return problems.NotNotation(str(error), message=problems.NotNotation.plainly)
        case IllegalMove():
            return problems.BreaksRule(
                str(error), message=broken_rule(error), rule=error.rule, params=error.params
            )
        case ImpossiblePosition():
            return impossible_position(error)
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
            note_failure(error)
            logger.warning("The database did not answer: %s", error)
            return problems.Unavailable(retry_after_seconds=2)
    return None


def describe(problem: Problem) -> dict[str, Any]:
    """What a response and an error frame share, in the active language."""
    foreign = get_language() != ENGLISH
    message = say(problem.message)
    detail = message if foreign and problem.is_translatable else problem.detail
    body = {"code": problem.code, "detail": detail, "message": message, **problem.extra}
    if "errors" not in body:
        return body

    errors: dict[str, list[str]] = {}
    listed = []
    for field, reasons in body["errors"].items():
        for error in (_field_error(reason, problem) for reason in reasons):
            plain = error.message or problems.UNEXPECTED
            errors.setdefault(field, []).append(
                say(plain) if foreign and error.message else str(error)
            )
            params = {k: v for k, v in plain.params.items() if not isinstance(v, Words)}
            listed.append(
                {"field": field, "code": error.code, "params": params, "message": say(plain)}
            )
    body |= {"errors": errors, "field_errors": listed}
    if isinstance(problem, problems.InvalidRequest):
        body["detail"] = problems.InvalidRequest.of(errors).detail
        body["message"] = " ".join(dict.fromkeys(str(each["message"]) for each in listed))
    return body


def _field_error(reason: FieldError | str, problem: Problem) -> FieldError:
    if isinstance(reason, FieldError):
        return reason
    if isinstance(problem, problems.InvalidRequest):
        return FieldError("invalid", detail=reason)
    # A problem of its own, such as a taken name, that points at a field.
    return FieldError(problem.code, problem.message, reason)


def problem_response(problem: Problem) -> HttpResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        **describe(problem),
    }
    response = HttpResponse(orjson.dumps(body), status=problem.status, content_type=PROBLEM_JSON)
    # RFC 6750, section 3. Its errors have the names of ours.
    if isinstance(problem, problems.InvalidToken | problems.InsufficientScope):
        response["WWW-Authenticate"] = f'Bearer error="{problem.code}"'
    elif problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if "retry_after_seconds" in problem.extra:
        response["Retry-After"] = problem.extra["retry_after_seconds"]
    return response


def exception_handler(error: Exception, context: object = None) -> HttpResponse | None:
    """For DRF, which raises again what gets no answer here."""
    problem = as_problem(error)
    return None if problem is None else problem_response(problem)

"""Finds the record in a request, however it was sent."""

import re
from typing import Any
from urllib.parse import parse_qsl

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.http.multipartparser import MultiPartParserError
from rest_framework import serializers

from rooms.core.api.codec import read_object
from rooms.core.api.inputs import Input, Text, checked
from rooms.core.problems import InvalidRequest
from rooms.core.words import words
from rooms.play.rulesets.fields import RulesetId

_JSON_OBJECT = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"\w+"\s*:')
_FORM = re.compile(rb"(?:ruleset=[\w-]*&)?text=")
_RULESET_HELP = "For games that name none. By default, the first that allows their moves."


class RulesetInput(Input):
    ruleset = RulesetId(required=False, help_text=_RULESET_HELP)


class ImportInput(RulesetInput):
    text = Text(help_text="One or more games, in any of the three formats.")


class ImportUploadInput(RulesetInput):
    file = serializers.FileField()


def uploaded_record(request: HttpRequest) -> tuple[str | bytes, dict[str, Any]]:
    """The text, and the fields that came with it. Bytes are left for the reader to decode."""
    fields = request.GET.dict() | _fields(request)
    text = fields.get("text")
    if not isinstance(text, str | bytes):
        raise InvalidRequest.on(
            "text",
            "required",
            words("Paste a game, or choose a file."),
            detail='Send a record as {"text": "..."}, as a plain-text body or as a file.',
        )
    return text, checked(RulesetInput, {"ruleset": fields.get("ruleset") or None})


def _fields(request: HttpRequest) -> dict[str, Any]:
    if request.content_type == "multipart/form-data":
        return _multipart_fields(request)
    # Read as a stream: `request.body` has the limit of ordinary routes.
    body = request.read()
    # `curl -d` calls every body a form, so the content decides.
    if request.content_type == "application/json" or _JSON_OBJECT.match(body):
        return read_object(body.removeprefix(b"\xef\xbb\xbf"))
    if request.content_type == "application/x-www-form-urlencoded" and _FORM.match(body):
        pairs = parse_qsl(body.decode("latin-1"), encoding="latin-1", keep_blank_values=True)
        fields: dict[str, Any] = dict(pairs)
        return fields | {"text": fields["text"].encode("latin-1")}
    return {"text": body}


def _multipart_fields(request: HttpRequest) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = request.POST.dict()
    except MultiPartParserError as error:
        raise InvalidRequest.on(
            "file",
            "unreadable",
            words("The file can't be read."),
            detail=f"The upload can't be read: {ascii(error)[:200]}",
        ) from None
    files: list[UploadedFile] = [file for _, named in request.FILES.lists() for file in named]
    if len(files) > 1:
        raise InvalidRequest.on("file", "one_file", words("Send one file. It may hold many games."))
    return fields | {"text": files[0].read()} if files else fields

"""Every field of every body and frame, given what it doesn't take."""

import orjson
from django.urls import get_resolver
from rest_framework import serializers

from rooms.core.api.inputs import Input, checked
from rooms.core.problems import InvalidRequest
from rooms.core.sockets.consumers import AuthInput

DEEP = [
    orjson.loads(opening * 1020 + "0" + closing * 1020)
    for opening, closing in [("[", "]"), ('{"a":', "}")]
]
NOT_TEXT = [0, 1.5, True, [], {}, ["a"], *DEEP]


def descendants(shape):
    for child in shape.__subclasses__():
        yield child
        yield from descendants(child)


def wrong_values(field):
    if isinstance(field, serializers.Serializer):
        for name, inner in field.fields.items():
            yield from ({name: value} for value in wrong_values(inner))
    elif isinstance(field, serializers.ListField):
        yield from ([value] for value in wrong_values(field.child))
    is_text = isinstance(field, serializers.CharField | serializers.ChoiceField)
    yield from NOT_TEXT if is_text else DEEP[:1]


def refused_fields(shape, body):
    try:
        checked(shape, body)
    except InvalidRequest as refusal:
        return {path.partition(".")[0] for path in refusal.extra["errors"]}
    return set()


def test_every_field_refuses_the_wrong_type_by_name():
    assert get_resolver().url_patterns  # Imports every view.
    shapes = set(descendants(Input))
    assert AuthInput in shapes
    assert len(shapes) > 20

    accepted = {
        f"{shape.__name__}.{name}"
        for shape in shapes
        for name, field in shape().fields.items()
        for value in wrong_values(field)
        if name not in refused_fields(shape, {name: value})
    }
    assert not accepted


def test_nested_arrays_within_the_limit_are_a_bad_request(alice):
    body = b'{"opponent": "ai", "position": ' + b"[" * 1023 + b"]" * 1023 + b"}"

    answer = alice.request("POST", "/games", content=body)

    assert (answer.status_code, list(answer.json()["errors"])) == (400, ["position"])

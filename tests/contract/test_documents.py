import json
import re
from pathlib import Path

import jsonschema_rs
import openapi_spec_validator
import pytest

from gameserver.contract.asyncapi import asyncapi_document
from gameserver.contract.compatibility import breaks
from gameserver.contract.openapi import openapi_document
from gameserver.contract.views import DOCUMENTS
from gameserver.urls import api_routes, socket_routes
from rooms.core.problems import Problem
from tests.support.contract import check_shape
from tests.support.processes import ROOT


def operations():
    return [op for methods in openapi_document()["paths"].values() for op in methods.values()]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_committed_document_is_the_one_that_is_served(api, name):
    same = json.loads((ROOT / "docs" / name).read_text()) == api.get(f"/{name}")

    assert same, "Run `python manage.py write_contract`."


@pytest.mark.parametrize("name", DOCUMENTS)
def test_nothing_of_the_baseline_is_removed_or_narrowed(name):
    baseline = json.loads((Path(__file__).parent / "baseline" / name).read_text())

    assert breaks(baseline, DOCUMENTS[name]()) == []


def test_every_route_is_described_under_a_clean_id():
    served = {re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern)) for route in api_routes}
    ids = [operation["operationId"] for operation in operations()]

    assert {f"/api/v1/{path}" for path in served - set(DOCUMENTS)} <= set(
        openapi_document()["paths"]
    )
    assert [name for name in ids if not re.fullmatch("[a-z][A-Za-z]+", name)] == []
    assert len(set(ids)) == len(ids)
    assert len(asyncapi_document()["channels"]) == len(socket_routes)


def test_every_json_body_has_an_example_and_every_example_fits_its_schema():
    schemas = openapi_document()["components"]["schemas"]
    bodies = [
        op["requestBody"]["content"]["application/json"]
        for op in operations()
        if "requestBody" in op
    ]

    names = {body["schema"]["$ref"].rpartition("/")[2] for body in bodies}
    assert [name for name in names if "examples" not in schemas[name]] == []
    for schema in schemas.values():
        for example in schema.get("examples", []):
            check_shape(example, schema)


@pytest.mark.slow
def test_the_routes_document_is_valid_openapi():
    openapi_spec_validator.validate(openapi_document())


def test_the_code_of_every_refusal_is_listed_and_others_are_allowed():
    schemas = openapi_document()["components"]["schemas"]
    refusals = [Problem]
    for refusal in refusals:
        refusals += refusal.__subclasses__()

    assert {refusal.code for refusal in refusals[1:]} == set(schemas["ProblemCode"]["enum"])
    check_shape("from_a_later_version", schemas["Problem"]["properties"]["code"])


def nested(schema):
    """The schemas written out inside this one."""
    inner = [schema.get("items"), schema.get("additionalProperties")]
    inner += [*schema.get("properties", {}).values(), *schema.get("oneOf", [])]
    for each in [*inner, *schema.get("anyOf", [])]:
        if isinstance(each, dict):
            yield each
            yield from nested(each)


def test_whatever_a_generator_makes_a_type_of_has_a_name_of_its_own():
    document = asyncapi_document()
    schemas = document["components"]["schemas"]
    inside = [each for schema in schemas.values() for each in nested(schema)]
    names = [name.lower() for name in [*schemas, *document["channels"]]]

    assert [each for each in inside if {"enum", "properties"} & set(each)] == []
    assert len(set(names)) == len(names)


def test_the_sockets_document_is_valid_asyncapi(node_modules):
    standard = node_modules / "@asyncapi/specs/schemas/3.0.0-without-$id.json"

    def never_fetch(address):
        raise LookupError(address)

    validator = jsonschema_rs.Draft7Validator(
        json.loads(standard.read_text()), retriever=never_fetch
    )

    assert [error.instance_path for error in validator.iter_errors(asyncapi_document())] == []
    assert not validator.is_valid({**asyncapi_document(), "channels": []})


def test_the_browsable_page_loads_nothing_from_elsewhere(site):
    page = site.request("GET", f"{site.url}/docs", expect=200).text
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page)

    assert len(addresses) >= 3
    for address in addresses:
        assert re.match("/[^/]", address)
        site.request("GET", site.url + address, expect=200)

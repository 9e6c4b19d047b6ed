import gzip
import json
import re
from pathlib import Path

import pytest
from django.utils.html import strip_tags
from PIL import Image

import gameserver.web
from gameserver.web.addresses import PAGES, client_address

STATIC = Path(gameserver.web.__file__).parent / "static/web"
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def named_files(response):
    return re.findall(r'(?:href|src)="(/static/.*?)"', response.text)


def modules_in(response):
    return set(re.findall(r'^\$modules\["(.*?)"\] \?\?=', response.text, re.MULTILINE))


@pytest.mark.django_db
@pytest.mark.parametrize("route", PAGES)
def test_each_address_is_served_with_the_module_that_exports_its_page(client, route):
    response = client.get(re.sub(r":\w+", "abc123", client_address(route)))

    assert (response.status_code, response["Content-Type"][:9]) == (200, "text/html")
    module, name = PAGES[route]
    [address] = [each for each in named_files(response) if each.endswith(f"/pages/{module}.js")]
    assert f"async function {name}(" in client.get(address).text


def test_a_page_is_two_scripts_with_what_it_imports_and_nothing_of_other_pages(client):
    scripts = [address for address in named_files(client.get("/")) if address.endswith(".js")]
    shell, page = (modules_in(client.get(address)) for address in scripts)

    assert {"js/main.js", "js/api/token.js", "baghbakri-client/socket.js"} <= shell
    assert {"js/pages/home.js", "baghbakri-client/board/geometry.js"} <= page
    assert not shell & page
    assert not (shell | page) & {"js/pages/game.js", "baghbakri-client/board/pointer.js"}


def test_every_file_that_a_page_names_is_kept_for_good(client):
    addresses = named_files(client.get("/"))

    assert len(addresses) == 6
    assert all("immutable" in client.get(address)["Cache-Control"] for address in addresses)


def test_any_page_may_import_the_library_as_it_is_written(client):
    response = client.get("/library/index.js", headers={"Origin": "https://example.org"})

    assert 'export { Client } from "./client.js";' in response.text
    assert response["Access-Control-Allow-Origin"] == "*"
    again = client.get("/library/index.js", headers={"If-None-Match": response["ETag"]})
    assert again.status_code == 304
    assert client.get("/library/../js/main.js").status_code == 404


def test_a_script_is_compressed_and_kept_only_under_its_own_version(client):
    address = named_files(client.get("/"))[-1]
    response = client.get(address, headers={"Accept-Encoding": "gzip"})

    assert gzip.decompress(response.content) == client.get(address).content
    assert "immutable" in response["Cache-Control"]
    assert "Cookie" not in response["Vary"]
    assert client.get("/static/web/older/js/main.js")["Cache-Control"] == "no-cache"
    assert client.get("/service-worker.js")["Cache-Control"] == "no-cache"
    assert client.get("/static/web/older/js/nothing.js").status_code == 404


def test_the_page_may_run_only_this_sites_own_files(client):
    policy = client.get("/")["Content-Security-Policy"]

    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert sources == {"'none'", "'self'", "'script'", "service-worker"}
    assert policy.startswith("default-src 'none'")


def test_a_browser_gets_a_page_for_a_mistyped_address(client):
    response = client.get("/leaderbord", headers=BROWSER)

    assert (response.status_code, response["Content-Type"][:9]) == (404, "text/html")
    assert "Accept" in response["Vary"].split(", ")


@pytest.mark.parametrize(
    ("method", "address", "headers"),
    [
        ("GET", "/games/a/b", {}),
        ("GET", "/games/a/b", {"Accept": "*/*"}),
        ("GET", "/api/v1/gmaes", BROWSER),
        ("POST", "/games/abc", BROWSER),
        ("POST", "/nowhere", BROWSER),
    ],
)
def test_anything_else_is_a_problem(client, method, address, headers):
    response = client.generic(method, address, headers=headers)

    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")


def test_the_manifest_has_the_icons_that_installing_needs(client):
    [address] = re.findall(r'rel="manifest" href="(.*?)"', client.get("/").text)
    manifest = json.loads(client.get(address).getvalue())

    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        with Image.open(STATIC / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]


@pytest.mark.parametrize("address", ["/", "/offline"])
def test_no_text_of_a_template_bypasses_the_catalogue(client, monkeypatch, address):
    monkeypatch.setattr("django.template.base.gettext_lazy", lambda text: "…")
    page = client.get(address).text

    labels = re.findall(r'(?:aria-label|title|alt|name="description" content)="(.*?)"', page)
    text = strip_tags(re.sub(r"<(script|style)\b.*?</\1>", "", page, flags=re.DOTALL))
    assert set(re.findall(r"[\w…-]+", " ".join([text, *labels]))) - {"API"} == {"…", "Bagh-Bakri"}

import pytest

from tests.clients.proxy import Proxy


@pytest.fixture(autouse=True)
def no_proxy_from_the_environment(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def proxy(embedded):
    with Proxy(embedded.port) as proxy:
        yield proxy

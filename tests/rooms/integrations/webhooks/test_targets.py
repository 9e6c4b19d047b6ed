"""The address guard. Only loopback addresses are ever put where a connection could follow."""

from ipaddress import ip_network

import pytest

from rooms.integrations.outbound.targets import is_allowed
from tests.support.receiver import status

NOT_PUBLIC = """
    0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.168.0.1 192.0.0.100
    198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%1 fec0::1 fd00::1 ff0e::1
    ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_an_address_that_is_not_public_is_not_allowed(address):
    assert not is_allowed(address)


@pytest.mark.parametrize("address", ["11.0.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_a_public_address_is_allowed(address):
    assert is_allowed(address)


def test_the_operator_allows_networks_one_by_one(settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network("10.1.0.0/16")]

    assert [is_allowed(a) for a in ("10.1.2.3", "10.2.0.1", "::1")] == [True, False, False]


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]", "[::ffff:7f00:1]", "LocalHost."])
def test_a_host_that_is_plainly_private_is_refused_at_once(alice, network, host):
    problem = alice.refused("POST", "/webhooks", {"url": f"http://{host}/"}, expect=400)

    assert "BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS" in problem["detail"]


def pinged(owner, url, deliver):
    """The attempt to ping a new webhook."""
    path = f"/webhooks/{owner.post('/webhooks', url=url)['id']}"
    owner.post(f"{path}/ping")
    deliver()
    return owner.get(f"{path}/deliveries")["results"][0]["attempts"][0]


@pytest.mark.parametrize("host", ["inside.test", "2130706433", "0x7f.1"])
def test_a_name_that_leads_to_loopback_is_never_connected_to(alice, network, deliver, host):
    inside = network.receiver()
    network.names[host] = ["127.0.0.1"]

    attempt = pinged(alice, f"http://{host}:{inside.port}/", deliver)

    assert "private, loopback or link-local" in attempt["error"]
    assert inside.connections == 0


def test_a_name_is_looked_up_once_and_only_its_allowed_address_is_used(
    alice, network, receiver, deliver
):
    network.names["mixed.test"] = ["127.0.0.2", "127.0.0.1"]

    attempt = pinged(alice, f"http://mixed.test:{receiver.port}/a?b=c", deliver)

    assert attempt["status_code"] == 204
    assert network.lookups == ["mixed.test"]
    [(path, headers, _)] = receiver.messages
    assert (path, headers["Host"]) == ("/a?b=c", f"mixed.test:{receiver.port}")


def test_a_name_that_changes_its_address_is_checked_again(alice, network, receiver, deliver):
    network.names["fickle.test"] = ["127.0.0.1"]
    receiver.answer = status(500)
    pinged(alice, f"http://fickle.test:{receiver.port}/", deliver)

    network.names["fickle.test"] = ["127.0.0.2"]
    deliver(5)

    assert network.lookups == ["fickle.test"] * 2
    assert (receiver.connections, network.trespasses) == (1, [])


@pytest.mark.parametrize("code", [301, 302, 307, 308])
def test_a_redirect_is_a_failure_and_is_not_followed(alice, network, receiver, deliver, code):
    elsewhere = network.receiver()
    receiver.answer = status(code, Location=elsewhere.url)

    attempt = pinged(alice, receiver.url, deliver)

    assert "redirects are not followed" in attempt["error"]
    assert elsewhere.connections == 0


def test_a_proxy_in_the_environment_is_not_used(alice, network, receiver, deliver, monkeypatch):
    proxy = network.receiver()
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")

    pinged(alice, receiver.url, deliver)

    assert (receiver.connections, proxy.connections) == (1, 0)

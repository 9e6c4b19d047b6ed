import socket
from contextlib import ExitStack
from ipaddress import ip_network

import pytest

from rooms.integrations.webhooks import connecting
from rooms.integrations.webhooks.attempts import claim_due, record_attempt
from rooms.integrations.webhooks.outbox import collect_events
from rooms.integrations.webhooks.sending import send
from tests.rooms.integrations.webhooks.receiver import Receiver


class Network:
    """A fake resolver, and a fence: even a broken guard could reach only this test's receivers."""

    def __init__(self, stack):
        self.names = {"127.0.0.1": ["127.0.0.1"]}
        self.lookups, self.trespasses = [], []
        self._stack, self._open = stack, set()

    def receiver(self, *args, **options):
        receiver = self._stack.enter_context(Receiver(*args, **options))
        self._open.add(receiver.server_address)
        return receiver

    def resolve(self, host, port):
        self.lookups.append(host)
        if host not in self.names:
            raise socket.gaierror
        return [(socket.AF_INET, (address, port)) for address in self.names[host]]

    def admit(self, address):
        if address not in self._open:
            self.trespasses.append(address)
            raise ConnectionRefusedError(111, "Connection refused")


@pytest.fixture
def network(monkeypatch):
    connect = socket.socket.connect
    with ExitStack() as stack:
        network = Network(stack)

        def fenced_connect(self, address):
            network.admit(address)
            connect(self, address)

        monkeypatch.setattr(socket.socket, "connect", fenced_connect)
        monkeypatch.setattr(socket, "getaddrinfo", lambda *name, **_: network.admit(("name", name)))
        monkeypatch.setattr(connecting, "resolve", network.resolve)
        yield network
    assert network.trespasses == []


@pytest.fixture
def loopback_allowed(settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network("127.0.0.1")]


@pytest.fixture
def receiver(network, loopback_allowed):
    return network.receiver()


@pytest.fixture
def hook(time, alice, receiver):
    """Alice's webhook, with its `path` in the API."""
    created = alice.post("/webhooks", url=receiver.url)
    return {**created, "path": f"/webhooks/{created['id']}"}


@pytest.fixture
def deliver(network, time):
    """Moves time on, then does on this thread what the dispatcher does, until nothing is due."""

    def claim():
        return [d for kind in (False, True) for d in claim_due(time.now, struggling=kind, most=50)]

    def run(seconds=0, **span):
        time.advance(seconds, **span)
        collect_events(time.now)
        while claimed := claim():
            for delivery in claimed:
                record_attempt(delivery, send(delivery, time.now), time.now)

    return run

import socket
from contextlib import ExitStack
from ipaddress import ip_network

import pytest

from rooms.integrations.outbound import connecting
from tests.support.receiver import Receiver


class Network:
    """A fake resolver, and a fence: even a broken guard could reach only this test's receivers."""

    def __init__(self, stack):
        self.names = {"127.0.0.1": ["127.0.0.1"]}
        self.lookups, self.trespasses = [], []
        self._stack, self._open = stack, set()

    def receiver(self, *args, **options):
        return self.serve(Receiver(*args, **options))

    def serve(self, receiver):
        self._stack.enter_context(receiver)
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

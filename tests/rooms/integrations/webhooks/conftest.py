import pytest

from rooms.integrations.webhooks.attempts import claim_due, record_attempt
from rooms.integrations.webhooks.outbox import collect_events
from rooms.integrations.webhooks.sending import send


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

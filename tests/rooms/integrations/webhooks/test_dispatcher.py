"""With real threads and processes. The only URLs here are those of the test's own receivers."""

import threading

import pytest
from django.utils import timezone
from standardwebhooks import Webhook as Verifier

from rooms.integrations.outbound import dispatcher
from rooms.integrations.webhooks.attempts import claim_due
from rooms.integrations.webhooks.models import Delivery, Webhook
from rooms.integrations.webhooks.outbox import collect_events
from rooms.integrations.webhooks.sending import WebhookDispatcher
from tests.support.api import Api, Table
from tests.support.processes import Web, eventually, site_environment
from tests.support.push import PushService
from tests.support.racing import race
from tests.support.receiver import Receiver, silence, status


@pytest.fixture
def sender(tmp_path):
    """A server of its own: the shared ones send no webhooks."""
    environment = site_environment(
        tmp_path, BAGHBAKRI_WEBHOOK_DELIVERY="on", BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS="127.0.0.1"
    )
    with Web(environment) as web:
        yield Api(web.url)
    assert "Traceback" not in web.output, web.output


def test_receivers_that_hang_delay_no_game_no_other_webhook_and_no_push_message(sender):
    with Receiver(silence) as hanging, Receiver() as working, PushService() as service:
        alice, bob = sender.register(), sender.register()
        stuck = [alice.post("/webhooks", url=hanging.url) for _ in range(20)]
        secret = bob.post("/webhooks", url=working.url)["secret"]
        phone = service.subscribe(bob)
        table = Table(alice, bob)
        [message] = eventually(lambda: phone.messages)
        assert message["url"] == table.path
        eventually(lambda: len(hanging.messages) == 20)

        table.play("c3", "a1-b1")
        alice.post(f"{table.path}/resign")
        eventually(lambda: len(working.messages) == 3)

        # Each first attempt is still open, and none of those webhooks has begun a second.
        log = alice.get(f"/webhooks/{stuck[0]['id']}/deliveries")["results"]
        assert [delivery["attempts"] for delivery in log] == [[]] * 4
        assert len(hanging.messages) == 20
    verified = [Verifier(secret).verify(m.body, m.headers)["type"] for m in working.messages]
    assert verified == ["game_started", "your_turn", "game_ended"]


def test_processes_that_race_collect_and_claim_an_event_once(postgres_api, receiver):
    alice = postgres_api.register()
    alice.post("/webhooks", url=receiver.url)
    Table(alice, postgres_api.register())
    now = timezone.now()

    race(*[lambda: collect_events(now)] * 4)
    claims = race(*[lambda: claim_due(now, struggling=False, most=9)] * 4)

    assert Delivery.objects.count() == 2
    assert [d.payload["type"] for claimed in claims for d in claimed] == ["game_started"]


def test_webhooks_that_struggle_take_no_thread_from_the_others(
    postgres_api, network, receiver, monkeypatch
):
    monkeypatch.setattr(dispatcher, "THREADS", 2)
    released = threading.Event()
    hanging = network.receiver(lambda handler: released.wait(30) and status(200)(handler))
    alice, running = postgres_api.register(), WebhookDispatcher()

    def ping(url):
        alice.post(f"/webhooks/{alice.post('/webhooks', url=url)['id']}/ping")

    for _ in range(3):
        ping(hanging.url)
    Webhook.objects.update(struggling=True)
    running.wake()
    eventually(lambda: len(hanging.messages) == 2)
    ping(receiver.url)
    running.wake()
    eventually(lambda: receiver.messages)
    assert len(hanging.messages) == 2

    released.set()
    eventually(lambda: not Delivery.objects.filter(status="pending").exists())
    assert len(hanging.messages) == 3

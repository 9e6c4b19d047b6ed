import ssl
import threading
from datetime import UTC, datetime, timedelta
from ipaddress import ip_network

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from rooms.integrations.outbound import connecting, posting
from rooms.integrations.webhooks import sending
from rooms.integrations.webhooks.models import Delivery, Webhook
from tests.support.receiver import drip, silence

pytestmark = pytest.mark.usefixtures("loopback_allowed")


def send_to(url):
    delivery = Delivery(webhook=Webhook(url=url, secret="whsec_c2VjcmV0"), payload={"data": {}})
    return sending.send(delivery, datetime.now(UTC))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(posting, "ATTEMPT_SECONDS", 0.3)


@pytest.fixture
def tls(tmp_path, monkeypatch, network):
    """A server's context for the name secure.test, whose certificate the sender trusts."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=secure.test"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("secure.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "secure.pem"
    file.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    network.names |= {"secure.test": ["127.0.0.1"], "other.test": ["127.0.0.1"]}
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    posting.tls.cache_clear()
    yield context
    posting.tls.cache_clear()


@pytest.mark.parametrize(
    "answer",
    [silence, drip(b"HTTP/1.1 "), drip(b"HTTP/1.1 200 OK\r\nX: ")],
    ids=["silence", "a dripping status", "dripping headers"],
)
def test_an_attempt_ends_at_its_deadline(network, impatient, answer):
    attempt = send_to(network.receiver(answer).url)

    assert attempt.error == "No whole answer came within 0.3 seconds."


def test_the_deadline_holds_under_tls(network, impatient, tls):
    receiver = network.receiver(drip(b"HTTP/1.1 "), tls)

    assert "No whole answer" in send_to(f"https://secure.test:{receiver.port}/").error


def test_the_deadline_holds_for_a_resolver_that_hangs(network, impatient, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(connecting, "resolve", lambda *_: released.wait())

    attempt = send_to("http://slow.test/")
    released.set()

    assert "No whole answer" in attempt.error


def test_an_endless_body_is_not_read(network):
    attempt = send_to(network.receiver(drip(b"HTTP/1.1 200 OK\r\n\r\n")).url)

    assert (attempt.status_code, attempt.error) == (200, None)


def test_a_certificate_must_be_for_the_name_in_the_url(network, tls):
    receiver = network.receiver(tls=tls)

    assert send_to(f"https://secure.test:{receiver.port}/").status_code == 204
    assert "certificate was refused" in send_to(f"https://other.test:{receiver.port}/").error
    assert len(receiver.messages) == 1


def test_the_next_address_is_tried_when_one_is_dead(network, receiver, settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network("127.0.0.0/8")]
    network.names["two.test"] = ["127.0.0.2", "127.0.0.1"]

    assert send_to(f"http://two.test:{receiver.port}/").status_code == 204
    assert network.trespasses.pop() == ("127.0.0.2", receiver.port)


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (
            lambda handler: handler.wfile.write(b"a secret\r\n"),
            "The receiver's answer was not HTTP.",
        ),
        (lambda handler: None, "The connection failed: closed without an answer."),
    ],
)
def test_a_failure_is_told_in_our_own_words(network, answer, error):
    assert send_to(network.receiver(answer).url).error == error


def test_a_name_that_does_not_exist_is_told(network):
    assert send_to("http://nowhere.test/").error == "The host's name could not be resolved."

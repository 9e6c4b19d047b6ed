import re
import runpy
import socketserver
import threading

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from gameserver.accounts import outbox
from tests.support.accounts import NEW_PASSWORD
from tests.support.processes import eventually


class SlowSmtp(socketserver.StreamRequestHandler):
    """Greets nobody until the test lets it."""

    def handle(self):
        self.server.called.set()
        self.server.may_answer.wait(30)
        self.wfile.write(b"220 ready\r\n")
        for command in self.rfile:
            if command.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                self.server.emails.append(b"".join(iter(self.rfile.readline, b".\r\n")).decode())
            self.wfile.write(b"250 fine\r\n")


def settings_with(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(f"BAGHBAKRI_{name}", value)
    return runpy.run_path("gameserver/settings/accounts.py")


@pytest.fixture
def smtp(settings, monkeypatch):
    with socketserver.TCPServer(("127.0.0.1", 0), SlowSmtp) as server:
        server.called, server.may_answer, server.emails = threading.Event(), threading.Event(), []
        url = f"smtp+insecure://127.0.0.1:{server.server_address[1]}"
        chosen = settings_with(monkeypatch, SMTP_URL=url, EMAIL_FROM="Club <club@example.org>")
        for name in filter(lambda name: "EMAIL" in name, chosen):
            setattr(settings, name, chosen[name])
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield server


def test_a_stalled_mail_server_holds_up_neither_requests_nor_sweeps(postgres_api, smtp):
    postgres_api.register("carol", email="carol@example.org")
    postgres_api.post("/password-resets", email="carol@example.org")

    outbox.start_sending(timezone.now())
    assert smtp.called.wait(30)
    postgres_api.post("/password-resets", email="nobody@example.org")
    outbox.start_sending(timezone.now())
    assert not smtp.emails
    smtp.may_answer.set()

    eventually(lambda: not any(thread.name == "email" for thread in threading.enumerate()))
    [email] = smtp.emails
    assert "From: Club <club@example.org>" in email
    assert "/reset-password#token=" in email


def test_without_a_mail_server_the_link_is_printed(site, embedded):
    me = site.register(email="printed@example.org")

    earlier = len(embedded.output)  # Other tests' emails are printed there too.
    site.post("/password-resets", email="printed@example.org")

    link = rf"{site.url}/reset-password#token=({me.id}\S+)\s"
    token = eventually(lambda: re.search(link, embedded.output[earlier:]))[1]
    session = site.post("/password-resets/confirm", token=token, new_password=NEW_PASSWORD)
    assert session["user"]["id"] == me.id


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://a%40b:p%2F@mail.example", [587, "a@b", "p/", True, False]),
        ("smtps://mail.example", [465, "", "", False, True]),
    ],
)
def test_the_url_says_how_to_reach_the_mail_server(monkeypatch, url, expected):
    chosen = settings_with(monkeypatch, SMTP_URL=url)

    names = ["PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL"]
    assert [chosen[f"EMAIL_{name}"] for name in names] == expected


@pytest.mark.parametrize("name", ["SMTP_URL", "EMAIL_FROM"])
@pytest.mark.parametrize("value", ["mail.example", "smtp://mail.example:port"])
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"BAGHBAKRI_{name}"):
        settings_with(monkeypatch, **{name: value})

import re
import runpy
import socketserver
import ssl
import threading
from base64 import b64encode
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from gameserver.accounts import mailing
from tests.support.accounts import NEW_PASSWORD, verified
from tests.support.processes import eventually, free_port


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


def send_through(url, settings, monkeypatch):
    chosen = settings_with(monkeypatch, SMTP_URL=url, EMAIL_FROM="Club <club@example.org>")
    for name in filter(lambda name: "EMAIL" in name, chosen):
        setattr(settings, name, chosen[name])


@pytest.fixture
def smtp(settings, monkeypatch):
    with socketserver.TCPServer(("127.0.0.1", 0), SlowSmtp) as server:
        server.called, server.may_answer, server.emails = threading.Event(), threading.Event(), []
        url = f"smtp+insecure://127.0.0.1:{server.server_address[1]}"
        send_through(url, settings, monkeypatch)
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield server


def test_a_stalled_mail_server_holds_up_neither_requests_nor_sweeps(postgres_api, smtp):
    verified(postgres_api.register("carol", email="carol@example.org"))
    postgres_api.post("/password-resets", email="carol@example.org")

    mailing.start_sending(timezone.now())
    assert smtp.called.wait(30)
    postgres_api.post("/password-resets", email="nobody@example.org")
    mailing.start_sending(timezone.now())
    assert not smtp.emails
    smtp.may_answer.set()

    eventually(lambda: not any(thread.name == "email" for thread in threading.enumerate()))
    [email] = smtp.emails
    assert "From: Club <club@example.org>" in email
    assert "/reset-password#token=" in email


class MailServer:
    """aiosmtpd, which takes mail only under TLS and after a log-in."""

    def __init__(self, password):
        self.password, self.log_ins, self.emails = password, [], []

    def check(self, server, session, envelope, mechanism, credentials):
        self.log_ins.append(mechanism)
        right = tuple(credentials) == (b"club", self.password.encode())
        return AuthResult(success=right, handled=False)

    async def handle_DATA(self, server, session, envelope):
        self.emails.append(envelope.content.decode())
        return "250 OK"


@pytest.fixture
def mail_reset_link(api, settings, monkeypatch, tmp_path):
    """Asks for a link, which is sent to a new mail server. Gives that server."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def send(scheme, *, password, typed=None, without=(), certified="127.0.0.1"):
        tls, server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), MailServer(password)
        authority.issue_cert(certified).configure_cert(tls)
        # aiosmtpd counts only STARTTLS as TLS.
        security = (
            {"tls_context": tls, "require_starttls": True, "auth_required": True}
            if scheme == "smtp"
            else {"ssl_context": tls, "auth_require_tls": False}
        )
        port = free_port()
        controller = Controller(
            server,
            "127.0.0.1",
            port,
            server_hostname="mail.test",
            ready_timeout=60,
            authenticator=server.check,
            auth_exclude_mechanism=without,
            **security,
        )
        send_through(
            f"{scheme}://club:{quote(typed or password)}@127.0.0.1:{port}", settings, monkeypatch
        )
        verified(api.register("carol", email="carol@example.org"))
        api.post("/password-resets", email="carol@example.org")
        controller.start()
        try:
            assert mailing.send_next(timezone.now())
        finally:
            controller.stop()
        return server

    return send


@pytest.mark.parametrize(
    ("scheme", "password", "without"),
    [
        ("smtp", "plain-ascii", []),
        ("smtp", "बाघ-pässword", []),
        ("smtps", "बाघ-pässword", []),
        ("smtps", "बाघ-pässword", ["PLAIN"]),
    ],
)
def test_mail_goes_under_tls_after_a_log_in(mail_reset_link, scheme, password, without):
    server = mail_reset_link(scheme, password=password, without=without)

    assert server.log_ins == ["LOGIN" if without else "PLAIN"]
    assert "/reset-password#token=" in server.emails[0]


@pytest.mark.parametrize(
    ("fault", "logged", "log_ins"),
    [
        ({"password": "another"}, "SMTPAuthenticationError", 1),
        ({"without": ["PLAIN", "LOGIN"]}, "neither AUTH PLAIN nor LOGIN", 0),
        ({"certified": "other.test"}, "certificate verify failed", 0),
    ],
)
def test_a_failure_is_logged_without_the_password(mail_reset_link, caplog, fault, logged, log_ins):
    typed = "बाघ-hush-hush"

    server = mail_reset_link("smtp", **{"password": typed, "typed": typed, **fault})

    [line] = [record.getMessage() for record in caplog.records if record.name.startswith("game")]
    assert logged in line
    assert "hush" not in line
    assert b64encode(f"\0club\0{typed}".encode()).decode() not in line
    assert (len(server.log_ins), server.emails) == (log_ins, [])


def test_without_a_mail_server_the_link_is_printed(site, embedded):
    def printed_token(page):
        link = rf"{site.url}/{page}#token=({me.id}\S+)\s"
        return eventually(lambda: re.search(link, embedded.output))[1]

    me = site.register(email="printed@example.org")
    me.post("/me/email/confirm", token=printed_token("verify-email"))
    site.post("/password-resets", email="printed@example.org")

    token = printed_token("reset-password")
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

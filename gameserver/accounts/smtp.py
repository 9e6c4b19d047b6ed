"""Django's SMTP backend, with a log-in in UTF-8 (RFC 4616). Python's own takes only ASCII."""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends import smtp

_LOGGED_IN, _GO_ON = 235, 334


class _Smtp(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        offered = self.esmtp_features.get("auth", "").upper().split()
        if "PLAIN" in offered:
            mechanism, answers = "PLAIN", [f"\0{user}\0{password}"]
        elif "LOGIN" in offered:
            mechanism, answers = "LOGIN", [user, password]
        else:
            raise smtplib.SMTPNotSupportedError("The server offers neither AUTH PLAIN nor LOGIN.")
        code, reply = self.docmd("AUTH", mechanism)
        for answer in answers:
            if code == _GO_ON:
                code, reply = self.docmd(
                    b64encode(answer.encode(errors="surrogateescape")).decode()
                )
        if code != _LOGGED_IN:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _SmtpOverTls(_Smtp, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SmtpOverTls if self.use_ssl else _Smtp

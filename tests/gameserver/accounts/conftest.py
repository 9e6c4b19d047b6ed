import re

import pytest
from django.utils import timezone

from gameserver.accounts import mailing


@pytest.fixture
def emailed_tokens(api, mailoutbox):
    """Asks for a reset, sends what is due, and gives the tokens in the new emails."""

    def ask(email):
        mailoutbox.clear()
        api.request("POST", "/password-resets", {"email": email}, expect=202)
        while mailing.send_next(timezone.now()):
            pass
        return [token for mail in mailoutbox for token in re.findall(r"#token=(\S+)", mail.body)]

    return ask

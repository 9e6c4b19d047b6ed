"""Further tokens of an account, each as a client of its own."""

from gameserver.accounts.addresses import verification_link
from gameserver.accounts.models import User, WaitingEmail
from tests.support.api import PASSWORD

NEW_PASSWORD = "two-goats-on-the-hill"


def with_token(api, token):
    return api.with_session({"token": token, "user": api.user})


def log_in(api, username, password=PASSWORD):
    return api.with_session(api.post("/tokens", username=username, password=password))


def personal(api, *scopes, **fields):
    return with_token(api, api.post("/me/tokens", name="script", scopes=scopes, **fields)["token"])


def works(api):
    return api.request("GET", "/me").status_code == 200


def code_of(api, path, **body):
    return api.refused("POST", path, body)["code"]


def verified(api):
    """In this process: its address is confirmed, and no email waits."""
    link = verification_link(User.objects.get(pk=api.id))
    api.post("/me/email/confirm", token=link.partition("#token=")[2])
    WaitingEmail.objects.all().delete()
    return api

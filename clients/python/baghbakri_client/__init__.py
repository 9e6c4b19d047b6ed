"""A client of a Bagh-Bakri server."""

from baghbakri_client.async_client import AsyncClient
from baghbakri_client.blocking import Client, Live, LiveGame
from baghbakri_client.bot import Bot
from baghbakri_client.errors import ClientError, Closed, LoginFailed, Problem, Unreachable
from baghbakri_client.generated import models, problems
from baghbakri_client.live.game import AsyncLiveGame
from baghbakri_client.live.view import AsyncLive
from baghbakri_client.oauth import App, Grant, Login
from baghbakri_client.patience import Patience
from baghbakri_client.webhooks import BadSignature, verify_webhook

__all__ = [
    "App",
    "AsyncClient",
    "AsyncLive",
    "AsyncLiveGame",
    "BadSignature",
    "Bot",
    "Client",
    "ClientError",
    "Closed",
    "Grant",
    "Live",
    "LiveGame",
    "Login",
    "LoginFailed",
    "Patience",
    "Problem",
    "Unreachable",
    "models",
    "problems",
    "verify_webhook",
]

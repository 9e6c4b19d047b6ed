"""What only play itself can count. Each process counts its own, and Prometheus adds them up."""

from datetime import datetime

from django.utils import timezone
from prometheus_client import Counter, Histogram

from rooms.play.games.models import Game

LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_MOVES = Counter("baghbakri_moves", "Moves stored", ["player"])
_MOVES_BY_USERS, _MOVES_BY_AI = _MOVES.labels("user"), _MOVES.labels("ai")
_MOVE_SECONDS = Histogram(
    "baghbakri_move_seconds",
    "Time to lock, check and commit a user's move, by HTTP or socket",
    buckets=LATENCY_BUCKETS,
)
_AI_WAIT_SECONDS = Histogram(
    "baghbakri_ai_wait_seconds",
    "Time from a user's move to the AI's stored reply",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64),
)


def count_move(began_at: datetime) -> None:
    _MOVES_BY_USERS.inc()
    _MOVE_SECONDS.observe((timezone.now() - began_at).total_seconds())


def count_ai_move(game: Game) -> None:
    """Call it once the move is committed. The wait includes any job that got lost."""
    _MOVES_BY_AI.inc()
    before = game.history.filter(ply=game.ply - 1).values_list("played_at", flat=True)
    asked_at = next(iter(before), game.created_at)
    _AI_WAIT_SECONDS.observe((timezone.now() - asked_at).total_seconds())

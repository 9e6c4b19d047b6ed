import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from engine import GOAT, TIGER, ImpossiblePosition, Position, Ruleset, Side
from rooms.callers import User
from rooms.clocks.clock import TimeControl
from rooms.clocks.running import start_time
from rooms.games.budgets import ACTIVE_GAMES, THINKING_GAMES
from rooms.games.change import Change
from rooms.games.models import Game, Kind
from rooms.games.selectors import active_games_of
from rooms.games.signals import game_starting
from rooms.presence.state import start_presence


@dataclass(frozen=True)
class Ai:
    level: int
    seed: int | None = None


def random_side() -> Side:
    return secrets.choice([GOAT, TIGER])


def admit_to_game(user: User) -> None:
    """Call it when a user asks for a game: a pairing must not fail on the opponent's limit."""
    ACTIVE_GAMES.admit(active_games_of(user.pk).count())


@transaction.atomic
def start_game(
    *,
    players: Mapping[Side, User | Ai],
    ruleset: Ruleset,
    now: datetime,
    position: Position | None = None,
    time_control: TimeControl | None = None,
    private: bool = False,
    rated: bool = False,
    campaign_level: int | None = None,
) -> Game:
    """The same user on both sides makes a local game."""
    start = position or Position.start(ruleset)
    if start.result is not None:
        raise ImpossiblePosition(
            f"The game is already over in this position ({start.result.reason})."
        )
    game = Game(
        kind=Kind.LOCAL if players[GOAT] == players[TIGER] else Kind.ONLINE,
        ruleset=ruleset.id,
        private=private,
        rated=rated,
        campaign_level=campaign_level,
        created_at=now,
        start_position=str(start),
        position=str(start),
    )
    for side, player in players.items():
        if isinstance(player, Ai):
            game.kind, game.ai_side, game.ai_level = Kind.AI, side.value, player.level
            game.ai_seed = secrets.randbits(31) if player.seed is None else player.seed
        else:
            setattr(game, f"{side}_user", player)
    if game.kind == Kind.AI and (user_id := game.goat_user_id or game.tiger_user_id):
        THINKING_GAMES.admit(active_games_of(user_id).filter(ai_due_at__isnull=False).count())
    start_time(game, time_control, now)
    start_presence(game, now)
    game_starting.send(None, game=game, now=now)

    change = Change(game, now)
    change.record("game_started")
    change.save()
    return game

"""The one way in which a game begins."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db import transaction

from engine import GOAT, TIGER, Side
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Cap, CapReached
from rooms.core.problems import Forbidden
from rooms.core.steps import run_steps
from rooms.core.sweeper import behind_waiting_moves
from rooms.core.words import words
from rooms.play.games.change import Change
from rooms.play.games.models import Game, Kind
from rooms.play.games.presence import start_presence
from rooms.play.games.problems import AlreadyPlaying, OpponentBusy, account_closed
from rooms.play.games.selectors import active_games_of, live_games_of
from rooms.play.games.terms import GameTerms
from rooms.play.games.timing import start_time

ACTIVE_GAMES = Cap(
    "active_games",
    100,
    "running games of one user",
    words("You have too many games going. Finish one first."),
)
THINKING_GAMES = Cap(
    "thinking_games",
    5,
    "games of one user that wait for the AI, on starting one,",
    words("The computer is thinking in too many of your games. Wait for its moves."),
)


# What any route that starts a game between two users may answer.
START_REFUSALS = (Forbidden, AlreadyPlaying, OpponentBusy, CapReached)


DEFAULT_AI_LEVEL = 3


@dataclass(frozen=True)
class Ai:
    level: int
    seed: int | None = None


def random_side() -> Side:
    return secrets.choice([GOAT, TIGER])


@transaction.atomic
def start_game(
    *,
    players: Mapping[Side, User | Ai],
    terms: GameTerms,
    asker: User | None,
    now: datetime,
    campaign_level: int | None = None,
    tournament_id: str | None = None,
    round: int | None = None,
) -> Game:
    """The same user on both sides makes a local game. `asker` is None if the server pairs them."""
    game = Game(**terms.columns(), campaign_level=campaign_level, created_at=now)
    game.tournament_id, game.round = tournament_id, round
    game.start_position = game.position = str(terms.start)
    _seat(game, players)
    run_steps(settings.ADMISSION_RULES, game, asker)

    start_time(game, terms.time_control, now)
    start_presence(game, now)
    run_steps(settings.START_STEPS, game, now)
    change = Change(game, now)
    change.add_event("game_started")
    change.save()

    def withdraw_other_offers() -> None:
        for person in _people_held_by(game):
            run_steps(settings.WITHDRAWAL_STEPS, person.pk, now)

    transaction.on_commit(lambda: behind_waiting_moves(withdraw_other_offers), robust=True)
    return game


def _seat(game: Game, players: Mapping[Side, User | Ai]) -> None:
    game.kind = Kind.LOCAL if players[GOAT] == players[TIGER] else Kind.ONLINE
    user_ids = {}
    for side, player in players.items():
        if isinstance(player, Ai):
            game.kind = Kind.AI
            _hand_to_ai(game, side, player)
        else:
            user_ids[side] = player.pk
    # Read afresh, since one may just have been suspended, deleted or marked as a bot.
    users = lock_users(*user_ids.values())
    for side, user_id in user_ids.items():
        if user_id not in users:
            raise account_closed()
        setattr(game, f"{side}_user", users[user_id])
        if (ai_level := users[user_id].ai_level) is not None:
            _hand_to_ai(game, side, Ai(ai_level))


def _hand_to_ai(game: Game, side: Side, ai: Ai) -> None:
    """A new seed for each game, so that a remembered win can't be repeated."""
    if game.ai_side:
        raise ValueError("The AI plays at most one side of a game.")
    game.ai_side, game.ai_level = side.value, ai.level
    game.ai_seed = secrets.randbits(31) if ai.seed is None else ai.seed


def _people_held_by(game: Game) -> list[User]:
    """A person plays one live game against another user at a time. A bot plays any number."""
    holds = game.kind == Kind.ONLINE and game.is_live
    return [user for user in game.users if holds and not user.is_bot]


def require_open_accounts(game: Game, asker: User | None) -> None:
    if not all(user.is_active for user in game.users):
        raise account_closed()


def refuse_second_live_game(game: Game, asker: User | None) -> None:
    for person in sorted(_people_held_by(game), key=lambda person: person != asker):
        if running := live_games_of(person.pk):
            raise AlreadyPlaying(game_id=running[0].id) if person == asker else OpponentBusy()


def require_caps_kept(game: Game, asker: User | None) -> None:
    """The asker's alone: a pairing must not fail on the opponent's limit."""
    if asker is not None:
        admit_to_game(asker)
        if game.ai_side:
            THINKING_GAMES.admit(active_games_of(asker.pk).filter(ai_due_at__isnull=False).count())


def admit_to_game(user: User) -> None:
    """Also for whoever offers a game that another will start."""
    ACTIVE_GAMES.admit(active_games_of(user.pk).count())

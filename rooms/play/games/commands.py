"""What a player can do in a game. Each is a route, and a frame of the game's socket."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from rooms.core.api.inputs import Choice, Input, Integer, Text
from rooms.core.callers import User
from rooms.core.problems import BreaksRule, NotFound, NotNotation, Problem
from rooms.core.words import words
from rooms.play.games import problems
from rooms.play.games.board import both_have_moved
from rooms.play.games.claims import OpponentNotGone, claim_win
from rooms.play.games.finishing import Verdict, finish_game, forfeit
from rooms.play.games.locking import locked_game, require_active, side_of
from rooms.play.games.models import Game
from rooms.play.games.offers import (
    ACTIONS,
    NoOffer,
    OfferNotAllowed,
    OfferPending,
    OfferTooSoon,
    draw,
    rematch,
    takeback,
)
from rooms.play.games.problems import TooLateToAbort
from rooms.play.games.starting import START_REFUSALS


def resign(*, game_id: str, user: User, now: datetime) -> Game:
    with locked_game(game_id, now) as change:
        side = side_of(change.game, user)
        require_active(change.game)
        finish_game(change, Verdict(side.opponent, "resignation"))
    return change.game


def abort_game(*, game_id: str, user: User, now: datetime) -> Game:
    with locked_game(game_id, now) as change:
        side = side_of(change.game, user)
        require_active(change.game)
        if change.game.tournament_id:
            raise TooLateToAbort(words("A tournament game can't be aborted. Play on, or resign."))
        if both_have_moved(change.game):
            raise TooLateToAbort
        forfeit(change, side, "abandonment")
    return change.game


PLAYERS_ONLY = (NotFound, problems.NotAPlayer)
MOVE_REFUSALS = (
    *PLAYERS_ONLY,
    NotNotation,
    BreaksRule,
    problems.NotYourTurn,
    problems.GameOver,
    problems.StaleRevision,
)
_OFFER_REFUSALS = (
    NoOffer,
    OfferNotAllowed,
    OfferPending,
    OfferTooSoon,
)


class MoveInput(Input):
    move = Text(allow_blank=True, help_text="One of `legal_moves`: c3, a1-b2, a1xc3 or stop.")
    revision = Integer(
        required=False,
        min_value=0,
        max_value=2**31 - 1,
        help_text="The revision that you saw. With it, a retry is safe.",
    )


class OfferInput(Input):
    action = Choice(
        ACTIONS,
        default="offer",
        help_text="`offer` accepts the opponent's offer if there is one; `ask` never does. "
        "`decline` also withdraws your own.",
    )


@dataclass(frozen=True)
class Command:
    name: str
    operation_id: str
    summary: str
    run: Callable[..., Game]
    refusals: tuple[type[Problem], ...]
    input: type[Input] | None = None


COMMANDS = {
    command.name: command
    for command in (
        Command("resign", "resignGame", "Resign", resign, (problems.GameOver,)),
        Command(
            "abort",
            "abortGame",
            "Abort a game before both sides have moved",
            abort_game,
            (problems.GameOver, problems.TooLateToAbort),
        ),
        Command(
            "claim",
            "claimWin",
            "Claim the win from an opponent who has gone",
            claim_win,
            (problems.GameOver, OpponentNotGone),
        ),
        Command(
            "draw",
            "offerDraw",
            "Offer, accept or decline a draw",
            draw,
            (problems.GameOver, *_OFFER_REFUSALS),
            OfferInput,
        ),
        Command(
            "takeback",
            "offerTakeback",
            "Ask for, accept or decline a takeback",
            takeback,
            (problems.GameOver, *_OFFER_REFUSALS),
            OfferInput,
        ),
        Command(
            "rematch",
            "offerRematch",
            "Offer, accept or decline a rematch, with sides swapped unless the game was aborted",
            rematch,
            (problems.GameNotOver, *START_REFUSALS, *_OFFER_REFUSALS),
            OfferInput,
        ),
    )
}

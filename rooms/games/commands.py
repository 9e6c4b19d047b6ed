"""What a player can do in a game. Each is a route, and a frame of the game's socket."""

from collections.abc import Callable
from dataclasses import dataclass

from rooms.api.inputs import Choice, Input, Integer, Text
from rooms.api.rule_problems import BreaksRule, NotNotation
from rooms.games import problems
from rooms.games.leaving import abort_game, resign
from rooms.games.models import Game
from rooms.limits.budgets import CapReached
from rooms.offers import problems as offer_problems
from rooms.offers.services import ACTIONS, draw, rematch, takeback
from rooms.presence.claims import OpponentNotGone, claim_win
from rooms.problems import Forbidden, NotFound, Problem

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
    offer_problems.NoOffer,
    offer_problems.OfferNotAllowed,
    offer_problems.OfferTooSoon,
)


class MoveInput(Input):
    move = Text(allow_blank=True, help_text="One of `legal_moves`, such as c3, a1-b2 or a1xc3.")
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
        help_text="`offer` accepts the opponent's offer if there is one. "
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
            "Offer, accept or decline a rematch with sides swapped",
            rematch,
            (problems.GameNotOver, Forbidden, CapReached, *_OFFER_REFUSALS),
            OfferInput,
        ),
    )
}

"""Whether each player of an online game is still there. See `visits`."""

from datetime import datetime, timedelta

from engine import Side
from rooms.core.times import iso
from rooms.play.games.models import Game, Kind
from rooms.play.sightings.log import PRESENT_FOR

# Counted from when the absence is noticed. Correspondence players may come and go.
CLAIM_WITH_CLOCK = timedelta(seconds=40)
CLAIM_WITHOUT_CLOCK = timedelta(minutes=10)


def until_column(side: Side) -> str:
    return f"{side}_present_until"


def start_presence(game: Game, now: datetime) -> None:
    if game.kind == Kind.ONLINE:
        game.presence = {}
        for side in Side:
            mark_present(game, side, now)


def mark_present(game: Game, side: Side, now: datetime) -> None:
    if game.presence is not None:
        # A house bot never leaves.
        setattr(game, until_column(side), None if side == game.ai_side else now + PRESENT_FOR)
        game.presence = {**game.presence, side.value: {"present": True, "claimable_at": None}}


def mark_absent(game: Game, side: Side, now: datetime) -> None:
    wait = claim_wait(game)
    absent = {"present": False, "claimable_at": iso(now + wait) if wait else None}
    setattr(game, until_column(side), None)
    game.presence = {**(game.presence or {}), side.value: absent}


def claim_wait(game: Game) -> timedelta | None:
    if game.clock is None:
        return CLAIM_WITHOUT_CLOCK
    return CLAIM_WITH_CLOCK if game.is_live else None

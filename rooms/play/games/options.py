"""What a player could do besides moving, worked out from the state that an event stores."""

from collections.abc import Collection, Mapping
from typing import Any

from rooms.play.games.board import position_of
from rooms.play.games.models import Game, Kind, Status

OFFER_KINDS = ("draw", "takeback", "rematch")


def paused_offers(game: Game) -> list[str]:
    """Such as "draw:goat": made too lately to be made again."""
    return [key for key, revision in game.offer_pauses.items() if game.revision < revision]


def can_offer(
    game: Game, state: Mapping[str, Any], paused: Collection[str]
) -> dict[str, list[str]]:
    """For each side, the offers that it could make now. A test holds this to `offers`."""
    kind, offers = game.kind, state["offers"]
    is_active = state["status"] == Status.ACTIVE
    moved = _sides_that_moved(game, state)
    allowed: dict[str, list[str]] = {}
    for side in ("goat", "tiger"):
        kinds = []
        if side == game.ai_side:
            pass
        elif is_active:
            if not game.ai_side:
                kinds.append("draw")
            if not game.rated and (side in moved or (moved and kind == Kind.LOCAL)):
                kinds.append("takeback")
        elif kind != Kind.IMPORTED and not state["rematch_id"]:
            kinds.append("rematch")
        if game.tournament_id:
            kinds = [each for each in kinds if each == "draw"]
        allowed[side] = [k for k in kinds if not offers[k] and f"{k}:{side}" not in paused]
    return allowed


def _sides_that_moved(game: Game, state: Mapping[str, Any]) -> tuple[str, ...]:
    """In a running game, which has an `abort_at` until both have."""
    if not state["abort_at"]:
        return "goat", "tiger"
    return (position_of(game.ruleset, game.start_position).turn,) if state["ply"] else ()


def open_claim(game: Game, state: Mapping[str, Any]) -> dict[str, Any] | None:
    """There is one while the side to move is away, unless the game is by correspondence."""
    presence, turn = state["presence"], state["turn"]
    if not presence or not presence[turn]["claimable_at"]:
        return None
    return {
        "by": "tiger" if turn == "goat" else "goat",
        "at": presence[turn]["claimable_at"],
        "outcome": "abort" if state["abort_at"] and not game.tournament_id else "win",
    }

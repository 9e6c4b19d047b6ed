"""A game and its events as the API shows them.

Every event carries the game's whole changing state, written by the code that writes it for a
snapshot. That is why a snapshot plus later events always equals a fresh snapshot.

These are the only answers written by hand, since serializers would slow every move: see
docs/performance.md. A test holds them to `serializers`, which describes them.
"""

from collections.abc import Mapping
from typing import Any

from engine import GOAT, Side
from rooms.core.times import iso
from rooms.play.games.board import both_have_moved, describe, is_ai_to_move
from rooms.play.games.models import Game, Status
from rooms.play.games.options import OFFER_KINDS, can_offer, open_claim, paused_offers
from rooms.play.players import DELETED_NAME, user_player

EVENTS_WITH_PLAYERS = ("game_started", "players_changed")


def snapshot(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        **_setting(game),
        "moves": game.moves,
        **_with_details(game, event_state(game)),
        "last_event_id": game.last_event_id,
    }


def event_state(game: Game) -> dict[str, Any]:
    """What each event stores. What follows from it is added on reading."""
    finished = game.status == Status.FINISHED
    return {
        "status": str(game.status),
        "result": {"winner": game.winner or None, "reason": game.reason} if finished else None,
        "ply": game.ply,
        "revision": game.revision,
        "position": game.position,
        "clock": game.clock,
        "abort_at": iso(game.deadline) if game.is_active and not both_have_moved(game) else None,
        "offers": {kind: game.offers.get(kind) for kind in OFFER_KINDS},
        "paused_offers": paused_offers(game),
        "presence": game.presence,
        "ai_unavailable": game.ai_unavailable and is_ai_to_move(game),
        "ratings": game.ratings,
        "rematch_id": game.rematch_id or None,
        "ended_at": iso(game.ended_at),
    }


def present_event(game: Game, number: int, type: str, data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "id": number,
        "type": type,
        "game_id": game.id,
        **(_setting(game) if type in EVENTS_WITH_PLAYERS else {}),
        **_with_details(game, data),
    }


def player(game: Game, side: Side) -> dict[str, Any]:
    if (user := game.user_on(side)) is not None:
        return user_player(user)
    if game.ai_side == side:
        return {"type": "ai", "ai_level": game.ai_level}
    name = game.goat_name if side is GOAT else game.tiger_name
    return {"type": "named", "name": name or DELETED_NAME}


def _setting(game: Game) -> dict[str, Any]:
    return {
        "kind": str(game.kind),
        "ruleset": game.ruleset,
        "private": game.private,
        "rated": game.rated,
        "campaign_level": game.campaign_level,
        "tournament_id": game.tournament_id,
        "round": game.round,
        "players": {side.value: player(game, side) for side in Side},
        "start_position": game.start_position,
        "created_at": iso(game.created_at),
    }


def _with_details(game: Game, state: Mapping[str, Any]) -> dict[str, Any]:
    full = {**state, **describe(game.ruleset, state["position"])}
    full.setdefault("ai_unavailable", False)  # Older events were stored without it.
    is_active = state["status"] == Status.ACTIVE
    if not is_active:
        full["legal_moves"] = []
    # A rated game gets its reason as it ends.
    full["unrated_reason"] = None if is_active and game.rated else game.unrated_reason or None
    full["can_offer"] = can_offer(game, state, paused=full.pop("paused_offers", ()))
    full["claim"] = open_claim(game, full)
    return full

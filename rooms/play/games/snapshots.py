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

OFFER_KINDS = ("draw", "takeback", "rematch")
DELETED_NAME = "Deleted account"
EVENTS_WITH_PLAYERS = ("game_started", "players_changed")


def snapshot(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        **_setting(game),
        "moves": game.moves,
        **_with_board(game.ruleset, event_state(game)),
        "last_event_id": game.last_event_id,
    }


def event_state(game: Game) -> dict[str, Any]:
    """What each event stores. The board's details follow from it, and are added on reading."""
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
        **_with_board(game.ruleset, data),
    }


def player(game: Game, side: Side) -> dict[str, Any]:
    if (user := game.user_on(side)) is not None:
        return {
            "type": "user",
            "id": user.pk,
            "username": user.username,
            "display_name": user.display_name or None,
            "is_guest": user.is_guest,
            "is_bot": user.is_bot,
        }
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
        "players": {side.value: player(game, side) for side in Side},
        "start_position": game.start_position,
        "created_at": iso(game.created_at),
    }


def _with_board(ruleset: str, state: Mapping[str, Any]) -> dict[str, Any]:
    full = {**state, **describe(ruleset, state["position"])}
    full.setdefault("ai_unavailable", False)  # Older events were stored without it.
    if state["status"] != Status.ACTIVE:
        full["legal_moves"] = []
    return full

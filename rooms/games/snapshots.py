"""A game and its events as the API shows them.

Every event carries the game's whole changing state, written by the code that writes it for a
snapshot. That is why a snapshot plus later events always equals a fresh snapshot.
"""

from collections.abc import Mapping
from typing import Any

from engine import GOAT, Side
from rooms.games.board import both_have_moved, describe, position_of
from rooms.games.models import Event, Game, Move, Status
from rooms.players import ai_player, named_player, user_player
from rooms.times import iso

OFFER_KINDS = ("draw", "takeback", "rematch")
EVENTS_WITH_PLAYERS = ("game_started", "players_changed")


def snapshot(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        **_setting(game),
        "moves": game.moves,
        **_with_board(game.ruleset, changing_state(game)),
        "last_event_id": game.last_event_id,
    }


def changing_state(game: Game) -> dict[str, Any]:
    """What each event stores. The board's details follow from it, and are added on reading."""
    finished = game.status == Status.FINISHED
    return {
        "status": str(game.status),
        "result": {"winner": game.winner or None, "reason": game.reason} if finished else None,
        "ply": game.ply,
        "revision": game.revision,
        "position": game.position,
        "clock": game.clock,
        "abort_at": None if both_have_moved(game) else iso(game.deadline),
        "offers": {kind: game.offers.get(kind) for kind in OFFER_KINDS},
        "presence": game.presence,
        "ratings": game.ratings,
        "rematch_id": game.rematch_id or None,
        "ended_at": iso(game.ended_at),
    }


def present_event(game: Game, event: Event) -> dict[str, Any]:
    return {
        "id": event.number,
        "type": event.type,
        "game_id": game.id,
        **(_setting(game) if event.type in EVENTS_WITH_PLAYERS else {}),
        **_with_board(game.ruleset, event.data),
    }


def present_move(game: Game, move: Move) -> dict[str, Any]:
    timed = move.goat_ms is not None or move.tiger_ms is not None
    return {
        "ply": move.ply,
        "side": move.side,
        "move": move.move,
        "killed": move.killed or None,
        "position": move.position,
        "trapped_tigers": position_of(game.ruleset, move.position).trapped_tigers,
        "played_at": iso(move.played_at),
        "clock": {"goat_ms": move.goat_ms, "tiger_ms": move.tiger_ms} if timed else None,
    }


def player(game: Game, side: Side) -> dict[str, Any]:
    if (user := game.user_on(side)) is not None:
        return user_player(user)
    if game.ai_side == side:
        return ai_player(game.ai_level)
    return named_player(game.goat_name if side is GOAT else game.tiger_name)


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
    if state["status"] != Status.ACTIVE:
        full["legal_moves"] = []
    return full

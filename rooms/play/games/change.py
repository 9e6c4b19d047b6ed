"""Saves what one transaction does to one game."""

from datetime import datetime
from typing import Any

import orjson
from django.db.models import JSONField

from engine import GOAT, Side
from rooms.core.realtime.wakeups import announce
from rooms.core.sql.writes import Writes
from rooms.core.times import iso
from rooms.play.ai.jobs import send_job
from rooms.play.games.ai_jobs import expect_ai_move
from rooms.play.games.board import turn_of
from rooms.play.games.models import Event, Game, Kind, Move
from rooms.play.games.selectors import GAME_LOG
from rooms.play.games.snapshots import event_state, player, present_event
from rooms.play.inbox.notices import Notice, add_notices

_COLUMNS = [field.attname for field in Game._meta.concrete_fields]
_JSON_COLUMNS = [field.attname for field in Game._meta.fields if isinstance(field, JSONField)]


class Change:
    """A game's new state, its moves, its events and its players' notices, saved together."""

    def __init__(self, game: Game, now: datetime, writes: Writes | None = None) -> None:
        self.game = game
        self.now = now
        self._is_new = game._state.adding
        self._first_revision = game.revision
        self._stored = _comparable(game)
        self._writes = writes or Writes()
        self._events: list[dict[str, Any]] = []
        self._offers: list[tuple[Side, str, dict[str, str]]] = []

    def add_move(self, **columns: Any) -> None:
        self._writes.insert(Move, {"game_id": self.game.id, "played_at": self.now, **columns})

    def add_event(self, type: str, **details: Any) -> None:
        """Append an event that shows the game as it stands now."""
        game = self.game
        game.last_event_id += 1
        game.is_packed = False
        data = {"at": iso(self.now), **details, **event_state(game)}
        event = {"game_id": game.id, "number": game.last_event_id, "type": type, "data": data}
        self._writes.insert(Event, event)
        self._events.append(present_event(game, game.last_event_id, type, data))

    def add_offer_event(self, kind: str, action: str, side: Side) -> None:
        self.add_event("offer", offer=kind, action=action, side=side.value)
        self.tell_of_offer(kind, action, side)

    def tell_of_offer(self, kind: str, action: str, side: Side) -> None:
        """Tell the opponent of the side that acted."""
        if self.game.kind == Kind.ONLINE:
            self._offers.append((side.opponent, "offer", {"kind": kind, "action": action}))

    def save_so_far(self) -> None:
        """For code that is about to read the game from the database."""
        self._update_game()
        self._writes.send()

    def save(self) -> None:
        game = self.game
        new_turn = self._is_new or game.revision != self._first_revision
        job = expect_ai_move(game, self.now) if new_turn else None
        if self._is_new:
            game.save(force_insert=True)
        else:
            self._update_game()
        # Last, because an inbox's lock comes after every other.
        add_notices(self._writes, self._notices(new_turn), self.now)
        self._writes.send()
        # Only now, since outside a transaction these don't wait for a commit.
        if self._events and not self._is_new:
            announce(GAME_LOG.topic(game.id), game.last_event_id, self._events)
        if job:
            send_job(job)

    def _update_game(self) -> None:
        before, after = self._stored, _comparable(self.game)
        self._writes.update(self.game, tuple(c for c in _COLUMNS if after[c] != before[c]))
        self._stored = after

    def _notices(self, new_turn: bool) -> list[Notice]:
        game = self.game
        # The user of a local game has both sides, and is told once.
        sides = [GOAT] if game.kind == Kind.LOCAL else Side
        news = self._offers + [
            (side, event["type"], {})
            for event in self._events
            if event["type"] in ("game_started", "game_ended")
            for side in sides
        ]
        if new_turn and game.is_active:
            news.append((turn_of(game), "your_turn", {}))
        return [
            Notice(user_id, type, self._summary(side) | details, player(game, side.opponent))
            for side, type, details in news
            if (user_id := game.user_id_on(side)) and side != game.ai_side
        ]

    def _summary(self, side: Side) -> dict[str, Any]:
        game, state = self.game, self._events[-1]
        return {
            "game_id": game.id,
            "tournament_id": game.tournament_id,
            "side": side.value,
            **{name: state[name] for name in ("status", "result", "ply", "revision", "position")},
            "last_move": game.move_text.rpartition(" ")[2] or None,
            "deadline": iso(game.deadline),
        }


def _comparable(game: Game) -> dict[str, Any]:
    """With JSON as text, so that an edit in place shows as a difference."""
    values = vars(game)
    return values | {name: orjson.dumps(values[name]) for name in _JSON_COLUMNS}

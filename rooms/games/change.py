from datetime import datetime
from typing import Any

from engine import Side
from rooms.ai.turns import ask_ai_if_to_move
from rooms.games.board import turn_of
from rooms.games.models import Event, Game, Move
from rooms.games.selectors import GAME_LOG
from rooms.games.snapshots import changing_state, present_event
from rooms.inbox.services import Notice, notify
from rooms.live.hints import announce
from rooms.statements.rows import row_of
from rooms.statements.writes import Writes
from rooms.times import iso

_COLUMNS = [field.attname for field in Game._meta.concrete_fields]


class Change:
    """What one transaction does to one game: its new state, moves and events, saved together."""

    def __init__(self, game: Game, now: datetime) -> None:
        self.game = game
        self.now = now
        self.moves: list[Move] = []
        self._events: list[Event] = []
        self._before = None if game._state.adding else vars(game).copy()

    def record(self, type: str, **details: Any) -> None:
        """Append an event that shows the game as it stands now."""
        game = self.game
        game.last_event_id += 1
        data = {"at": iso(self.now), **details, **changing_state(game)}
        event = {"game_id": game.id, "number": game.last_event_id, "type": type, "data": data}
        self._events.append(row_of(Event, event))

    def save(self) -> None:
        game = self.game
        new_turn = self._before is None or self._before["revision"] != game.revision
        if new_turn:
            ask_ai_if_to_move(game, self.now)
        writes = Writes()
        self._save_game(writes)
        for row in (*self.moves, *self._events):
            writes.insert(row)
        if self._events and self._before is not None:
            events = [present_event(game, event) for event in self._events]
            announce(GAME_LOG.topic(game.id), game.last_event_id, events)
        # Last, because an inbox's lock comes after every other.
        notify(self._notices(new_turn), self.now, along_with=writes)
        writes.send()

    def _save_game(self, writes: Writes) -> None:
        if self._before is None:
            self.game.save(force_insert=True)
            return
        after = vars(self.game)
        changed = tuple(name for name in _COLUMNS if after[name] != self._before[name])
        writes.update(self.game, changed)

    def _notices(self, new_turn: bool) -> list[Notice]:
        game = self.game
        # The user of a local game has both sides, and is told once.
        sides = {user_id: side for side in reversed(Side) if (user_id := game.user_id_on(side))}
        notices = [
            Notice(user_id, event.type, self._summary(side))
            for event in self._events
            if event.type in ("game_started", "game_ended")
            for user_id, side in sides.items()
        ]
        turn = turn_of(game)
        if new_turn and game.is_active and (mover := game.user_id_on(turn)):
            notices.append(Notice(mover, "your_turn", self._summary(turn)))
        return notices

    def _summary(self, side: Side) -> dict[str, Any]:
        state = self._events[-1].data
        return {
            "game_id": self.game.id,
            "side": side.value,
            **{name: state[name] for name in ("status", "result", "ply", "revision", "position")},
        }

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal, Self

from baghbakri_client.calls import Call
from baghbakri_client.connection import Connection
from baghbakri_client.errors import Unreachable
from baghbakri_client.generated.models import Game, GameEvent, Me, OfferAction, Side
from baghbakri_client.generated.problems import StaleRevision
from baghbakri_client.live.log import LiveLog, updated
from baghbakri_client.live.socket import Frame

Command = Literal["resign", "abort", "claim", "draw", "takeback", "rematch"]


def side_of(game: Game, user_id: str | None) -> Side | None:
    """For one who plays both sides, the side to move."""
    sides: tuple[Side, ...] = (game["turn"], "goat", "tiger")
    for side in sides:
        player = game["players"][side]
        if player["type"] == "user" and player["id"] == user_id:
            return side
    return None


def waits_for(game: Game, user_id: str | None) -> bool:
    return game["status"] == "active" and side_of(game, user_id) == game["turn"]


class AsyncLiveGame(LiveLog[Game, GameEvent]):
    def __init__(
        self, connection: Connection, game_id: str, get_me: Callable[[], Awaitable[Me]]
    ) -> None:
        self._path = Call("GET", "/games/{}", [game_id]).path
        super().__init__(connection, self._path)
        self._get_me = get_me
        self._my_id: str | None = None

    async def open(self) -> Self:
        if self._connection.token:
            self._my_id = (await self._get_me())["id"]
        return await super().open()

    @property
    def my_side(self) -> Side | None:
        """None for a spectator."""
        return side_of(self.state, self._my_id)

    @property
    def my_turn(self) -> bool:
        return waits_for(self.state, self._my_id)

    def remaining_ms(self, side: Side) -> int | None:
        """What this side's clock shows now. None in a game without one."""
        if (clock := self.state["clock"]) is None:
            return None
        left = clock["goat_ms"] if side == "goat" else clock["tiger_ms"]
        if clock["running"] != side:
            return left
        spent = self._connection.clock.now() - datetime.fromisoformat(clock["as_of"])
        return max(0, left - max(0, round(spent.total_seconds() * 1000)))

    async def turns(self) -> AsyncIterator[Game]:
        """The game whenever it waits for my move, until it ends."""
        while True:
            game = await self.until(lambda game: self.my_turn or game["status"] != "active")
            if game["status"] != "active":
                return
            yield game

    async def move(self, move: str, revision: int | None = None) -> None:
        """Played once, in the position of `revision` (by default the present one) or not at all."""
        revision = self.state["revision"] if revision is None else revision
        try:
            ack = await self._socket.command({"type": "move", "move": move, "revision": revision})
        except StaleRevision as stale:
            await self._catch_up("revision", stale.body["game"]["revision"])
            raise
        await self._catch_up("revision", ack["revision"])

    async def command(self, command: Command, action: OfferAction | None = None) -> None:
        # Over HTTP, since only an idempotency key makes these safe to send twice.
        path = f"/api/v1{self._path}/{command}"
        game = await self._connection.request("POST", path, {}, {"action": action})
        await self._catch_up("last_event_id", game["last_event_id"])

    async def _catch_up(self, counter: str, value: int) -> None:
        """An answer may overtake its event. What it answered stands, even if the event is late."""
        with suppress(Unreachable):
            await self._patiently_until(lambda: self._state[counter] >= value)

    def _start_from(self, snapshot: Frame) -> None:
        self._state, self._last_event_id = snapshot["game"], snapshot["game"]["last_event_id"]

    async def _after(self, event: Frame) -> Any:
        game = updated(self._state, event)
        if event["type"] == "move":
            game["moves"] = [*game["moves"], event["move"]]
        return game

from typing import Any

from baghbakri_client.calls import Call
from baghbakri_client.connection import Connection
from baghbakri_client.generated.models import Tournament, TournamentEvent
from baghbakri_client.live.log import LiveLog, updated
from baghbakri_client.live.socket import Frame


class AsyncLiveTournament(LiveLog[Tournament, TournamentEvent]):
    def __init__(self, connection: Connection, tournament_id: str) -> None:
        self._path = Call("GET", "/tournaments/{}", [tournament_id]).path
        super().__init__(connection, self._path)

    def _start_from(self, snapshot: Frame) -> None:
        self._state = snapshot["tournament"]
        self._last_event_id = self._state["last_event_id"]

    async def _after(self, event: Frame) -> Any:
        tournament = self._state
        # These events don't carry what changed.
        if event["type"] in ("edited", "announcement"):
            fresh = await self._connection.request("GET", f"/api/v1{self._path}", {}, None)
            tournament = {name: fresh[name] for name in tournament}
        return updated(tournament, event)

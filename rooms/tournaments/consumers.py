from rooms.core.sockets.logs import LogSocket
from rooms.core.threads import executors
from rooms.tournaments.selectors import TOURNAMENT_LOG, find_tournament
from rooms.tournaments.serializers import TournamentSerializer


class TournamentSocket(LogSocket):
    async def stream(self) -> None:
        after = self.requested_after()
        tournament_id = self.scope["url_route"]["kwargs"]["tournament_id"]
        tournament = await executors.GENERAL.run(find_tournament, tournament_id)
        if after is None:
            shown = TournamentSerializer(tournament).data
            await self.send_frame({"type": "snapshot", "tournament": shown})
            after = tournament.last_event_id
        await self.follow(TOURNAMENT_LOG.topic(tournament_id), after)

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from rooms.core.api.inputs import checked
from rooms.core.callers import Caller
from rooms.core.limits.budgets import MOVES
from rooms.core.problems import TokenRequired
from rooms.core.realtime.feeds import Topic
from rooms.core.sockets.frames import UnknownCommand
from rooms.core.sockets.logs import LogSocket
from rooms.core.threads import executors
from rooms.core.threads.token_queues import queued_on
from rooms.play.games.commands import COMMANDS, MoveInput
from rooms.play.games.moves import play_move
from rooms.play.games.selectors import GAME_LOG, can_see, find_game, visible_game
from rooms.play.games.snapshots import snapshot


class GameSocket(LogSocket):
    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    def visited_topic(self, caller: Caller) -> Topic:
        return GAME_LOG.topic(self.game_id)

    async def stream(self) -> None:
        after = self.requested_after()
        game = await executors.GENERAL.run(find_game, self.game_id)
        if not can_see(game, None):
            caller = await self.require_caller()
            game = await executors.GENERAL.run(visible_game, self.game_id, caller.user)
        if after is None:
            # Not on the event loop, since house rules may have to be read.
            shown = await executors.GENERAL.run(snapshot, game)
            await self.send_frame({"type": "snapshot", "game": shown})
            after = game.last_event_id
            del shown
        del game  # A socket may stay for days.
        await self.follow(GAME_LOG.topic(self.game_id), after)

    async def obey(self, frame: dict[str, Any]) -> Mapping[str, Any]:
        if frame.get("type") not in ("move", *COMMANDS):
            raise UnknownCommand(f"`type` must be one of: auth, move, {', '.join(COMMANDS)}.")
        if self.caller is None:
            raise TokenRequired('Send {"type": "auth", "token": "..."} first.')
        async with queued_on(executors.MOVES, self.caller.token_id):
            return await executors.MOVES.run(_carry_out, frame, self.game_id, self.caller)


def _carry_out(frame: dict[str, Any], game_id: str, caller: Caller) -> dict[str, Any]:
    caller.require("play")
    MOVES.spend(caller.user.pk)
    context: dict[str, Any] = {"game_id": game_id, "user": caller.user, "now": timezone.now()}
    if frame["type"] == "move":
        game = play_move(**context, **checked(MoveInput, frame)).game
    else:
        command = COMMANDS[frame["type"]]
        game = command.run(**context, **(checked(command.input, frame) if command.input else {}))
    return {"revision": game.revision}

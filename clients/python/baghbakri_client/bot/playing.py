"""A bot's moves: one task for each game that waits for it."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor

from baghbakri_client.async_client import AsyncClient
from baghbakri_client.errors import Problem
from baghbakri_client.generated.models import Game
from baghbakri_client.generated.problems import (
    GameOver,
    InsufficientScope,
    InvalidToken,
    StaleRevision,
)
from baghbakri_client.live.game import waits_for

ChooseMove = Callable[[Game], str | Awaitable[str]]

# No later try can mend these.
FATAL = (InvalidToken, InsufficientScope)

logger = logging.getLogger(__name__)


class Player:
    def __init__(
        self,
        client: AsyncClient,
        my_id: str,
        choose_move: ChooseMove,
        threads: Executor,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._client, self._my_id, self._choose_move = client, my_id, choose_move
        self._threads, self._tasks = threads, tasks
        # The games that have a task, and whether each has had news since it was last read.
        self._has_news: dict[str, bool] = {}

    def attend(self, game_id: str) -> None:
        if game_id not in self._has_news:
            self._tasks.create_task(self._attend(game_id))
        self._has_news[game_id] = True

    async def _attend(self, game_id: str) -> None:
        try:
            while self._has_news[game_id]:
                self._has_news[game_id] = False
                game = await self._client.get_game(game_id)
                while waits_for(game, self._my_id):
                    game = await self._move(game)
        except FATAL:
            raise
        except GameOver:
            pass
        except Problem as problem:
            logger.error("No move in the game %s: %s", game_id, problem)
        except Exception:
            # One position's fault must not lose the other games. The next look tries again.
            logger.exception("No move in the game %s", game_id)
        finally:
            del self._has_news[game_id]

    async def _move(self, game: Game) -> Game:
        game_id, revision = game["id"], game["revision"]
        loop = asyncio.get_running_loop()
        chosen = await loop.run_in_executor(self._threads, self._choose, game)
        move = await chosen if inspect.isawaitable(chosen) else chosen
        try:
            return await self._client.play_move(game_id, move=str(move), revision=revision)
        except StaleRevision as stale:
            return stale.body["game"]

    def _choose(self, game: Game) -> str | Awaitable[str]:
        try:
            return self._choose_move(game)
        except StopIteration as error:
            # A future can't hold this one, and Python 3.11 would wait for it for ever.
            raise RuntimeError("choose_move raised StopIteration") from error

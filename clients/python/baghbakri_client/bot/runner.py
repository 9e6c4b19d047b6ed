"""Finds a bot its games. The server holds all that matters, so either side may restart."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from baghbakri_client.async_client import AsyncClient
from baghbakri_client.bot.playing import FATAL, ChooseMove, Player
from baghbakri_client.connection import Token
from baghbakri_client.errors import ClientError
from baghbakri_client.generated.models import Challenge, Game, NewSeekInput, Tournament
from baghbakri_client.generated.problems import CapReached, SeekMatched, SeekTooSoon, ServerError
from baghbakri_client.live.game import waits_for
from baghbakri_client.live.inbox import AsyncLiveInbox
from baghbakri_client.patience import Patience

DeclineReason = Literal["later", "clock", "ruleset", "side", "rated", "unrated"]

# These refusals may stand for days, and waiting one out would hold up the rest of a look.
_FOR_EVER = Patience(
    longest_pause_seconds=2, give_up_seconds=None, never_retry=(CapReached, SeekTooSoon)
)

logger = logging.getLogger(__name__)


@dataclass
class Bot:
    """`choose_move` gets a game, and returns one of its `legal_moves`. It may be `async`."""

    choose_move: ChooseMove
    url: str
    token: Token
    _: KW_ONLY
    accepts: Callable[[Challenge], bool | DeclineReason] = lambda challenge: True
    seeks: Sequence[NewSeekInput] = ()
    # True to join, or the entry code.
    joins: Callable[[Tournament], bool | str] | None = None
    max_games: int = 20
    threads: int = 8
    look_seconds: float = 15

    def run(self) -> None:
        """Play until Ctrl-C, logging to the terminal unless logging is set up already."""
        ours = logging.getLogger("baghbakri_client")
        if not ours.hasHandlers():
            logging.basicConfig(format="%(asctime)s %(message)s")
            ours.setLevel(logging.INFO)
        try:
            asyncio.run(self.play())
        except ClientError as error:
            raise SystemExit(str(error)) from None
        except KeyboardInterrupt:
            pass

    async def play(self) -> None:
        """Play until cancelled, or until the token is refused."""
        threads = ThreadPoolExecutor(self.threads)
        async with AsyncClient(self.url, self.token, patience=_FOR_EVER) as client:
            me = await client.get_me()
            if not me["is_bot"]:
                logger.warning("This account is not marked as a bot: see POST /me/bot.")
            try:
                # The inbox opens first, so that nothing falls between it and the first look.
                async with client.follow_inbox() as inbox, asyncio.TaskGroup() as tasks:
                    player = Player(client, me["id"], self.choose_move, threads, tasks)
                    organiser = _Organiser(self, client, me["id"], player)
                    tasks.create_task(organiser.keep_looking())
                    logger.info("%s is taking challenges.", me["username"])
                    await organiser.listen(inbox)
            except ExceptionGroup as failures:
                raise failures.exceptions[0] from None
            finally:
                threads.shutdown(wait=False, cancel_futures=True)


class _Organiser:
    def __init__(self, bot: Bot, client: AsyncClient, my_id: str, player: Player) -> None:
        self._bot, self._client, self._my_id, self._player = bot, client, my_id, player
        self._news = asyncio.Event()
        self._tried_tournaments: set[str] = set()
        self._seek_ids: set[str] = set()

    async def listen(self, inbox: AsyncLiveInbox) -> None:
        async for event in inbox:
            if event["type"] == "your_turn":
                self._player.attend(event["game_id"])
                continue
            if event["type"] == "game_ended":
                logger.info("Game %s, as %s: %s", event["game_id"], event["side"], event["result"])
            elif event["type"] == "tournament" and event["action"] == "paused":
                self._tried_tournaments.discard(event["tournament_id"])
            self._news.set()

    async def keep_looking(self) -> None:
        try:
            while True:
                self._news.clear()
                with _despite_failure("look for games"):
                    await self._look()
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._bot.look_seconds):
                        await self._news.wait()
        finally:
            # Or someone would be paired with a bot that has gone.
            if self._bot.seeks:
                with suppress(TimeoutError, ClientError):
                    await asyncio.wait_for(self._seek([]), 5)

    async def _look(self) -> None:
        games = [game async for game in self._client.list_my_games(status="active", limit=200)]
        for game in games:
            if waits_for(game, self._my_id):
                self._player.attend(game["id"])
        room = self._bot.max_games - len(games)
        async for challenge in self._client.list_challenges(direction="incoming"):
            with _despite_failure("answer a challenge"):
                room -= await self._answer(challenge, has_room=room > 0)
        if self._bot.seeks:
            is_free = room > 0 and not any(map(_is_live, games))
            await self._seek(self._bot.seeks[:room] if is_free else [])
        if self._bot.joins:
            await self._join_tournaments(self._bot.joins)

    async def _answer(self, challenge: Challenge, *, has_room: bool) -> bool:
        """Whether it was accepted."""
        verdict = self._bot.accepts(challenge)
        if isinstance(verdict, str) or not verdict:
            await self._client.decline_challenge(challenge["id"], reason=verdict or None)
        elif not has_room:
            await self._client.decline_challenge(challenge["id"], reason="later")
        else:
            await self._client.accept_challenge(challenge["id"])
            return True
        return False

    async def _seek(self, wanted: Sequence[NewSeekInput]) -> None:
        waiting = {seek["id"] async for seek in self._client.list_seeks()}
        # An earlier run may have left as many, on other terms.
        if len(waiting) == len(wanted) and waiting <= self._seek_ids:
            return
        self._seek_ids = set()
        for terms in wanted:
            with _despite_failure("seek"):
                # Asking again for the same terms gives the same seek.
                seek = await self._client.create_seek(**terms)
                if seek["game_id"]:
                    return
                self._seek_ids.add(seek["id"])
        for seek_id in waiting - self._seek_ids:
            with suppress(SeekMatched):
                await self._client.cancel_seek(seek_id)

    async def _join_tournaments(self, joins: Callable[[Tournament], bool | str]) -> None:
        for status in ("running", "scheduled"):
            async for tournament in self._client.list_tournaments(status=status, limit=200):
                if tournament["id"] not in self._tried_tournaments and (wish := joins(tournament)):
                    self._tried_tournaments.add(tournament["id"])
                    with _despite_failure("join a tournament"):
                        code = wish if isinstance(wish, str) else None
                        try:
                            await self._client.join_tournament(tournament["id"], entry_code=code)
                        except (CapReached, ServerError) as passing:
                            # The others would fare no better until the next look.
                            logger.warning("Could not join a tournament yet: %s", passing)
                            self._tried_tournaments.discard(tournament["id"])
                            return


def _is_live(game: Game) -> bool:
    return game["clock"] is not None and game["clock"]["days_per_move"] is None


@contextmanager
def _despite_failure(doing: str) -> Iterator[None]:
    try:
        yield
    except FATAL:
        raise
    except ClientError as error:
        logger.warning("Could not %s: %s", doing, error)
    except Exception:
        logger.exception("Could not %s", doing)

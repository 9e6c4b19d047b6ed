import asyncio
from contextlib import ExitStack

from django.conf import settings
from django.utils import timezone

from gameserver.runtime.claims import claim_for_serving, use_serving_connections
from gameserver.runtime.collecting import COLLECT_SECONDS, Collector
from rooms.core.api.gateway import Receive, Scope, Send
from rooms.core.realtime.hub import hub_running
from rooms.core.sweeper import Sweep, repeating, sweeping
from rooms.core.threads import executors
from rooms.matchmaking.house import open_the_house
from rooms.play.clocks.outages import BEAT_SECONDS, BEAT_SECONDS_FOR_WORKERS, beat


async def lifespan(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    async with hub_running():
        with ExitStack() as background:
            await executors.GENERAL.run(_start, background)
            await send({"type": "lifespan.startup.complete"})
            await receive()
            await asyncio.to_thread(background.close)
    await send({"type": "lifespan.shutdown.complete"})


def _start(background: ExitStack) -> None:
    claim_for_serving()
    use_serving_connections()
    open_the_house()
    if not settings.REDIS_URL:
        # Imported only here: a production web process never loads the search.
        from gameserver.runtime.embedded import embedded_ai

        background.enter_context(embedded_ai())
    # Before the first request or sweep, so that the time since the last run is given back first.
    beat(timezone.now())
    seconds = BEAT_SECONDS_FOR_WORKERS if settings.REDIS_URL else BEAT_SECONDS
    background.enter_context(repeating("pulse", [Sweep(beat, seconds)]))
    background.enter_context(repeating("collector", [Sweep(Collector().collect, COLLECT_SECONDS)]))
    if not settings.REDIS_URL:
        background.enter_context(sweeping())

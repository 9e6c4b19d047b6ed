from django.utils.module_loading import autodiscover_modules

from rooms.ai.broker import GAMES_QUEUE, app
from rooms.sweeper.loops import sweeping


def run_game_worker() -> int:
    autodiscover_modules("tasks")
    app.set_current()
    app.set_default()
    worker = app.Worker(
        queues=[GAMES_QUEUE],
        # Tasks are short and hold the GIL, so threads would add nothing. The blocking loop
        # survives a restart of Redis, after which the event loop can stay deaf.
        pool_cls="solo",
        use_eventloop=False,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    with sweeping():
        print("The game worker is running.", flush=True)
        worker.start()
    return int(worker.exitcode or 0)

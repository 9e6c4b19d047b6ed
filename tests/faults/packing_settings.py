"""The fault run's settings, with every game packed as it ends, under its listeners' feet."""

from tests.faults.settings import *  # noqa: F403

SWEEPS["housekeeping"][f"{__name__}.pack_at_once"] = 1  # noqa: F405


def pack_at_once(now):
    from rooms.play.games.packing import PACKED_AFTER, pack_finished_games

    pack_finished_games(now + PACKED_AFTER)

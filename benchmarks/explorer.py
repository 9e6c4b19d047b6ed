"""What the explorer stores for a game, and what a look-up costs as the games grow tenfold.

python -m benchmarks.explorer [--games 100000]

It starts a PostgreSQL of its own. Look-ups go to the two sizes in turn, so that whatever else the
machine does slows both alike.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from functools import reduce

from django.core.management import call_command
from django.db import connection, transaction

from benchmarks.replays import long_game
from engine import BAGH_CHAL, Position
from gameserver.runtime.startup import set_up_django
from tests.support.processes import Postgres, site_environment

START = Position.start(BAGH_CHAL)
PLIES = 60
# Random games seldom meet after these.
SHARED_PLIES = 5
RANGES = 256
TABLES = ("explorer_page", "explorer_trail")


def index_games(games):
    """Stored as finished, and taken up by the real sweep."""
    from rooms.play.games.models import Game
    from rooms.study.explorer import indexing
    from rooms.study.explorer.models import Trail

    now, spent = datetime.now(UTC), 0
    # Autovacuum comes once a minute, so this is a server that ends 20 games a minute.
    for first in range(0, len(games), 20):
        Game.objects.bulk_create(
            Game(
                kind="online",
                status="finished",
                ruleset=BAGH_CHAL.id,
                start_position=str(START),
                move_text=" ".join(map(str, game.moves)),
                ply=PLIES,
                created_at=now,
                ended_at=(now := now + timedelta(minutes=1)),
            )
            for game in games[first : first + 20]
        )
        began = time.process_time()
        while Trail.objects.count() < Game.objects.count():
            indexing.index_games(now)
        spent += time.process_time() - began
        vacuum()
    print(f"Indexing: {1000 * spent / len(games):.1f} ms of CPU a game.")
    print(f"Stored: {stored_bytes() / len(games):,.0f} bytes a game, among {len(games):,}.")


def add_stand_ins(count, chance):
    """Games whose opening is played, with random digests for all their later positions."""
    from rooms.study.explorer.pages import add_counts
    from rooms.study.explorer.steps import DIGEST_BITS, Step, steps_of

    openings = Counter()
    for _ in range(count):
        path, position = [], START
        for _ in range(SHARED_PLIES):
            path.append((position, move := chance.choice(position.legal_moves())))
            position = position.after(move)
        openings.update(steps_of(path, "goat"))
    # A range of digests at a time, so that each page is written once.
    width, rest = 2**DIGEST_BITS // RANGES, count * (PLIES + 1 - SHARED_PLIES) // RANGES
    ranges = defaultdict(dict)
    for step, games in openings.items():
        ranges[step.digest // width][step] = games
    for number in range(RANGES):
        digests = (number * width + chance.randrange(width) for _ in range(rest))
        with transaction.atomic():
            add_counts(ranges[number] | {Step(digest, 1, True, 0): 1 for digest in digests})
    vacuum()


def copy_pages_to(schema):
    sql(f"CREATE SCHEMA {schema}")
    sql(f"CREATE TABLE {schema}.explorer_page (LIKE explorer_page INCLUDING ALL)")
    sql(f"INSERT INTO {schema}.explorer_page SELECT * FROM explorer_page")
    sql(f"VACUUM ANALYZE {schema}.explorer_page")


def look_up_ms(position, schema):
    from rooms.study.explorer.selectors import explore

    sql(f"SET search_path = {schema}")
    explore(position)
    began = time.perf_counter()
    assert explore(position)[0].games
    return 1000 * (time.perf_counter() - began)


def sql(statement):
    return connection.cursor().execute(statement)


def vacuum():
    sql(f"VACUUM ANALYZE {', '.join(TABLES)}")


def stored_bytes():
    """With indexes, and the room that updates have left free."""
    return sum(sql(f"SELECT pg_total_relation_size('{table}')").fetchone()[0] for table in TABLES)


def measure(count):
    games, chance = [long_game(seed) for seed in range(count // 100)], random.Random(0)
    index_games(games)
    add_stand_ins(count // 10 - len(games), chance)
    copy_pages_to("tenth")
    add_stand_ins(count - count // 10, chance)
    for ply in (0, 2, 4, 20, PLIES):
        positions = [reduce(Position.after, game.moves[:ply], START) for game in games[:100]]
        pairs = [(look_up_ms(each, "tenth"), look_up_ms(each, "public")) for each in positions]
        small, large = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"After {ply} plies: {small:.2f} ms among {count // 10:,} games, {large:.2f} ms among "
            f"{count:,}. Ratio {large / small:.2f} (target: at most 2)."
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="the larger number")
    count = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        os.environ.update(site_environment(folder, DATABASE_URL=postgres.new_database()))
        set_up_django()
        call_command("migrate", verbosity=0)
        measure(count)


if __name__ == "__main__":
    main()

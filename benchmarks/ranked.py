"""The leaderboard, my rank and a page of history, on a large site and on a tenth of it.

python -m benchmarks.ranked [--users 100000] [--games 1000000]

It starts a PostgreSQL of its own. Requests go through all of Django in this process, to the two
databases in turn, so that whatever else the machine does slows both alike.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median

from django.core.management import call_command
from django.db import connection, connections
from django.test import Client

from gameserver.runtime.startup import set_up_django
from tests.support.processes import Postgres, site_environment

ROUNDS = 50
TARGET = 2
CONTROL = "control: rank by counting"


class Site:
    """One database, and a client who is its busiest and lowest-ranked user."""

    def __init__(self, url, users, games):
        from django.utils import timezone

        from benchmarks.ranked_data import BUSIEST, fill
        from gameserver.accounts.tokens import issue_token
        from rooms.core.callers import find_user

        self.users = users
        self.connection = connections["default"].copy()
        self.connection.settings_dict.update(NAME=url.rpartition("/")[2], OPTIONS={})
        self.use()
        fill(users, games)
        token = issue_token(find_user(BUSIEST), timezone.now()).secret
        self.client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})

    def use(self):
        connections["default"] = self.connection

    def page(self, path):
        assert len(self.client.get(f"/api/v1{path}").json()["results"]) == 50

    def my_rank(self, path):
        assert self.client.get(f"/api/v1{path}").json()["rank"] == self.users

    def cases(self):
        from benchmarks.ranked_data import BUSIEST, RULESET
        from rooms.competition.ratings.ranks import ESTABLISHED
        from rooms.competition.ratings.selectors import leaderboard

        board, user = f"/leaderboards/{RULESET}", f"/users/{BUSIEST}"
        return {
            "leaderboard, first page": lambda: self.page(board),
            "leaderboard, deep page": lambda: self.page(f"{board}?cursor={ESTABLISHED + 1200}-0"),
            "my rank, in last place": lambda: self.my_rank(f"{board}/me"),
            "a page of game history": lambda: self.page(f"{user}/games"),
            "a page of rating history": lambda: self.page(f"{user}/ratings/{RULESET}/history"),
            CONTROL: lambda: leaderboard(RULESET, "humans").filter(sort_key__gt=100).count(),
        }


def timed(work):
    """Milliseconds in all, and those of them that were spent in SQL."""
    in_sql = []

    def timing(execute, *arguments):
        started = time.perf_counter()
        result = execute(*arguments)
        in_sql.append(time.perf_counter() - started)
        return result

    with connection.execute_wrapper(timing):
        started = time.perf_counter()
        work()
        return (time.perf_counter() - started) * 1000, sum(in_sql) * 1000


def compare(small, large):
    """Whether every case met the target."""
    samples = defaultdict(list)
    for _ in range(ROUNDS):
        for name in small.cases():
            for site in (small, large):
                site.use()
                samples[name, site].append(timed(site.cases()[name]))
    print(f"{'Median ms':26}{'tenth':>8}{'full':>8}{'ratio':>8}   and in SQL alone")
    met = True
    for name in small.cases():
        (a, sql_a), (b, sql_b) = (
            map(median, zip(*samples[name, s], strict=True)) for s in (small, large)
        )
        print(f"{name:26}{a:8.2f}{b:8.2f}{b / a:8.2f}{sql_a:8.2f}{sql_b:8.2f}{sql_b / sql_a:8.2f}")
        met &= name == CONTROL or b / a <= TARGET
    print(f"Target, a ratio of at most {TARGET} but for the control: {'met' if met else 'MISSED'}.")
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=1_000_000)
    size = parser.parse_args()
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        small_url = postgres.new_database()
        environment = site_environment(folder, DATABASE_URL=small_url)
        os.environ.clear()
        os.environ.update(environment)
        set_up_django()
        connection.settings_dict["OPTIONS"] = {}
        call_command("migrate", verbosity=0)
        connection.close()
        large_url = postgres.new_database(template=small_url.rpartition("/")[2])
        print(f"Storing {size.users:,} users and {size.games:,} games, and a tenth.", flush=True)
        small = Site(small_url, size.users // 10, size.games // 10)
        return compare(small, Site(large_url, size.users, size.games))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)

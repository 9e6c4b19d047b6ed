"""Fills the database with copies of a finished game, with all its moves and events."""

import sqlite3
from contextlib import closing

import psycopg

from benchmarks.load.clients import guest
from benchmarks.load.matches import script

PLIES = 10
_KEYS = {"games_game": "id", "games_move": "game_id", "games_event": "game_id"}


async def store_games(stack, count):
    me = await guest(stack.url)
    model = (await me.post("/games", opponent="local", ruleset="bagh-chal"))["id"]
    for move in script(0)[:PLIES]:
        await me.post(f"/games/{model}/moves", move=move)
    await me.post(f"/games/{model}/resign")
    me.close()

    if stack.postgres:
        database = psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True)
        random_id, settle = "substr(md5(random()::text), 1, 20)", ["VACUUM ANALYZE", "CHECKPOINT"]
    else:
        database = sqlite3.connect(stack.sqlite_file, timeout=60, isolation_level=None)
        random_id, settle = "lower(hex(randomblob(10)))", ["PRAGMA wal_checkpoint(TRUNCATE)"]
    with closing(database):
        database.execute("CREATE TEMPORARY TABLE copies (new_id text)")
        for _ in range(count // 1000):
            database.execute("DELETE FROM copies")
            database.execute(
                "WITH RECURSIVE numbers(n) AS "
                "(SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000) "
                f"INSERT INTO copies SELECT {random_id} FROM numbers"
            )
            for table, key in _KEYS.items():
                columns = [
                    column[0]
                    for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description
                ]
                values = ", ".join("new_id" if name == key else f'"{name}"' for name in columns)
                database.execute(
                    f"INSERT INTO {table} SELECT {values} FROM copies, {table} "
                    f"WHERE {key} = '{model}'"
                )
        for statement in settle:
            database.execute(statement)

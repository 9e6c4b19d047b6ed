"""Fills an empty PostgreSQL database with users, rated games and ratings, in bulk SQL."""

from contextlib import contextmanager

from django.contrib.auth import get_user_model
from django.db import connection

from engine import BAGH_BAKRI, Position, Side
from rooms.competition.ratings.models import Rating, RatingChange, Tally
from rooms.competition.ratings.ranks import ESTABLISHED
from rooms.play.games.models import Game

RULESET = BAGH_BAKRI.id
# User 0 is last on the leaderboard and plays one game in a hundred, so that both the players above
# them and their own history grow with the database.
BUSIEST = "player0"


def sql(statement, parameters=None):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def indexes_built_afterwards(table):
    indexes = sql(
        "SELECT indexname, indexdef FROM pg_indexes WHERE tablename = %s"
        " AND indexname NOT IN (SELECT conname FROM pg_constraint)",
        [table],
    )
    for name, _ in indexes:
        sql(f"DROP INDEX {name}")
    yield
    for _, definition in indexes:
        sql(definition)


def insert(like, source, **expressions):
    """A row for each of the source's. A column without an expression takes its value in `like`."""
    table = like._meta.db_table
    fields = [field for field in like._meta.concrete_fields if not field.db_returning]
    constants = [
        field.get_db_prep_save(getattr(like, field.attname), connection)
        for field in fields
        if field.column not in expressions
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(expressions.get(field.column, "%s") for field in fields)
    with indexes_built_afterwards(table):
        sql(f"INSERT INTO {table} ({columns}) SELECT {values} FROM {source}", constants)


def user_id(number):
    return f"lpad(({number})::text, 20, 'u')"


def fill(users, games):
    # The rows refer to each other by construction, so their foreign keys go unchecked.
    sql("SET session_replication_role = replica; SET maintenance_work_mem = '256MB'")
    sql("SET max_parallel_maintenance_workers = 0; SELECT setseed(0)")
    everyone = f"generate_series(0, {users - 1}) n"
    insert(get_user_model()(), everyone, id=user_id("n"), username="'player' || n")
    fill_ratings(everyone)
    fill_games(users, games)
    sql("RESET ALL")
    sql("VACUUM ANALYZE")


def fill_ratings(everyone):
    """Bell-shaped around 1500 with a spread of 300, and three in ten provisional."""
    drawn = f"""(
        SELECT n, mod(n, 10) > 2 AS settled,
            CASE n WHEN 0 THEN 100 ELSE round(600 + 600 * (random() + random() + random())) END AS r
        FROM {everyone}
    ) drawn"""
    insert(
        Rating(ruleset=RULESET, pool="humans", games=20),
        drawn,
        user_id=user_id("n"),
        rating="r",
        deviation="CASE WHEN settled THEN 60 ELSE 200 END",
        rated_at="now()",
        provisional_at="CASE WHEN settled THEN now() + interval '100 days' END",
        sort_key=f"r + settled::int * {ESTABLISHED}",
    )
    sql(
        f"INSERT INTO {Tally._meta.db_table} (ruleset, pool, standing, players)"
        f" SELECT ruleset, pool, standing, count(*) FROM {Rating._meta.db_table} GROUP BY 1, 2, 3"
    )


def fill_games(users, games):
    start = str(Position.start(BAGH_BAKRI))
    resigned = Game(
        kind="online",
        ruleset=RULESET,
        rated=True,
        start_position=start,
        position=start,
        status="finished",
        winner="goat",
        reason="resignation",
    )
    half = users // 2
    goat = f"CASE mod(n, 200) WHEN 0 THEN 0 ELSE 1 + floor(random() * {half - 1})::int END"
    tiger = f"CASE mod(n, 200) WHEN 100 THEN 0 ELSE {half} + floor(random() * {half})::int END"
    moment = f"now() - ({games} - n) * interval '1 second'"
    insert(
        resigned,
        f"generate_series(1, {games}) n",
        id="lpad(n::text, 20, '0')",
        goat_user_id=user_id(goat),
        tiger_user_id=user_id(tiger),
        created_at=moment,
        ended_at=moment,
    )
    sides = ", ".join(f"('{side}', g.{side}_user_id)" for side in Side)
    insert(
        RatingChange(ruleset=RULESET, rating=1500, deviation=60, change=0),
        f"{Game._meta.db_table} g, LATERAL (VALUES {sides}) seat(side, user_id)",
        game_id="g.id",
        user_id="seat.user_id",
        side="seat.side",
        score="(seat.side = g.winner)::int",
        at="g.ended_at",
    )

"""What a release stored opens whole: each folder here was made by `store.py`, in that release."""

import gzip
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.conf import global_settings
from django.db import transaction

from rooms.play.clocks.outages import beat
from rooms.play.games.models import PackedGame
from rooms.play.games.packing import pack_finished_games
from tests.support.accounts import log_in, with_token
from tests.support.api import Api, InProcess
from tests.support.commands import baghbakri
from tests.support.processes import site_environment
from tests.support.server_fixtures import using_database

RELEASES = sorted(Path(__file__).parent.glob("version_*"))


def differences(old, new, where=""):
    """An answer may have gained fields, and nothing else."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old.keys() - {"exported_at"}:
            yield from differences(old[name], new.get(name, "(gone)"), f"{where}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif old != new:
        yield f"{where}: {old!r} became {new!r}"


def open_stored(release, source, folder, postgres_url):
    """By the commands that an operator would use. Gives the database's URL."""
    database = folder / "baghbakri.sqlite3"
    environment = site_environment(folder, **{"DATABASE_URL": postgres_url} if postgres_url else {})
    if source == "backup":
        baghbakri("restore", release / "backup.jsonl.gz", environment=environment)
    else:
        database.write_bytes(gzip.decompress((release / "baghbakri.sqlite3.gz").read_bytes()))
        baghbakri("move-to-postgres" if postgres_url else "migrate", environment=environment)
    return postgres_url or f"sqlite:///{database}"


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_the_api_answers_as_it_did_and_games_go_on(
    release, source, target, request, tmp_path, django_db_blocker, time, ai, settings
):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    stored = json.loads(gzip.decompress((release / "answers.json.gz").read_bytes()))
    time.now, games = datetime.fromisoformat(stored["stored_at"]), stored["games"]
    empty = request.getfixturevalue("postgres").new_database() if target == "postgres" else None

    with using_database(open_stored(release, source, tmp_path, empty), django_db_blocker):
        site = Api(transport=InProcess())
        alice, bob, carol, app = (
            with_token(site, stored["tokens"][name]) for name in ("alice", "bob", "carol", "app")
        )
        answers = {path: alice.get(path) for path in stored["answers"]}
        assert list(differences(stored["answers"], answers)) == []
        # Or it would run on the moves' thread, which may still hold another test's database.
        with transaction.atomic():
            pack_finished_games(time.now + timedelta(days=1))
        assert PackedGame.objects.exists()
        assert list(differences(answers, {path: alice.get(path) for path in answers})) == []
        assert alice.get("/me")["email_status"] == "legacy"
        assert app.get("/me")["id"] == log_in(site, "alice").id

        assert carol.post(f"{games['rated']}/moves", move="b1")["moves"] == ["c3", "a1-a2", "b1"]
        assert bob.post(f"{games['rated']}/resign")["ratings"]["goat"]["change"] > 0
        assert carol.get("/leaderboards/bagh-chal/me")["rank"] in (1, 2)
        assert alice.post(f"{games['slow']}/draw")["result"]["reason"] == "agreement"
        against_ai = alice.get(games["against_ai"])
        while against_ai["turn"] == "goat":
            against_ai = alice.play(against_ai, against_ai["legal_moves"][0])
        ai.work()
        assert alice.get(games["against_ai"])["ply"] == against_ai["ply"] + 1

        assert alice.get(games["aborted"])["offers"]["rematch"] == "tiger"
        # The migration ran in another process, by the real clock.
        time.now = max(time.now, datetime.now(UTC))
        for _ in range(60):
            time.advance(3)
            beat(time.now)
        time.sweep()
        assert alice.get(games["aborted"])["offers"]["rematch"] is None

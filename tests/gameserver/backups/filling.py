"""Uses a running server until every table holds a row."""

import json

from engine import AADU_PULI
from gameserver.contract.examples import REQUESTS
from tests.support.api import PASSWORD, Table
from tests.support.commands import python
from tests.support.oauth import App, Browser, acting_for
from tests.support.processes import ROOT, eventually
from tests.support.ranked import BLITZ, DAILY, block, challenge, seek
from tests.support.tournaments import Cup

AWKWARD = "बाघ \N{TIGER} \\\\ '%s'"
RETRY_KEY = {"Idempotency-Key": "the-first-room"}

# What no request can do.
IN_THE_SHELL = f"""
import secrets
from datetime import timedelta
from django.contrib.auth.models import Permission
from django.utils import timezone
from oauth2_provider.models import DeviceGrant, IDToken
from gameserver.accounts.models import User
from gameserver.cli.commands.fit_sides import fit_sides
from rooms.community.fair_play.models import Check, CheckedGame, Desertion
from rooms.community.moderation.actions import take_action
from rooms.community.moderation.models import Action, Report
from rooms.play.clocks.models import Outage, Pulse
from rooms.play.games.models import FinishedGame, Game
from rooms.study.explorer.models import Page
from rooms.play.games.packing import pack_finished_games
from rooms.play.sightings.models import Sighting
from rooms.tournaments.models import Tournament
from tests.support.processes import eventually

now = timezone.now()
Pulse.objects.update(beat_at=now - timedelta(minutes=1))
operator = User.objects.create_superuser("keeper", {PASSWORD!r})
fit_sides(store=True)
Sighting.objects.create(user_ids=[operator.pk], groups=["a"], until=now + timedelta(days=1))
pack_finished_games(now + timedelta(days=1))
# A running server acts on such a row at once.
FinishedGame.objects.create(game=Game.objects.first(), consumer="retired", due_at=now)
# And on this one, unless its tournament is at rest.
eventually(lambda: not Tournament.objects.exclude(due_at=None))
Tournament.objects.get().broadcasts.create(action="announcement")
# And on a check, unless it is put off.
eventually(lambda: CheckedGame.objects.exists() and not Check.objects.exists())
tomorrow, report = now + timedelta(days=1), Report.objects.get()
Check.objects.create(game=report.game, queued_at=tomorrow, due_at=tomorrow)
Desertion.objects.create(user=operator, at=now)
warning = Action(user=report.user, report=report, measure="warn", reason={AWKWARD!r})
take_action(warning, moderator=operator, now=now)

# Django and the OAuth toolkit bring these three tables, and no page of ours writes to them.
operator.user_permissions.set(Permission.objects.all()[:2])
IDToken.objects.create(user=operator, expires=now + timedelta(days=1))
DeviceGrant.objects.create(device_code="d", user_code="u", expires=now + timedelta(days=1))

# Enough that a backup fills a pipe before it comes to the games.
User.objects.bulk_create(
    User(username=f"user{{number}}", password=secrets.token_hex(64)) for number in range(1500)
)
eventually(Outage.objects.exists)
eventually(Page.objects.exists)
"""


def fill_every_table(alice, bob, environment):
    """Gives the addresses at which Alice can read it all, and an app that acts for her."""
    paths = [*_play(alice, bob), *_study(alice), *_look_for_games(alice, bob), _webhook(alice)]
    paths += _push(alice) + _socialise(alice, bob)
    paths += _tournament(alice, bob) + _house_rules(alice)
    app = App(alice)
    authorized = acting_for(alice, app.tokens(alice))
    app.code(alice)  # A code that is exchanged leaves no row.
    python("manage.py", "shell", "-c", IN_THE_SHELL, environment=environment)
    _administer(alice)
    # These two are soon forgotten, so they come last.
    alice.post("/password-resets", email="alice@example.org")
    alice.post(f"{alice.url}/obx/1", obx="TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mB1 #g1")
    return [*paths, "/me", "/me/games?status=finished", "/apps", "/me/authorizations"], authorized


def _play(alice, bob):
    rated = Table(alice, bob, rated=True, clock=BLITZ)
    rated.play("c3", "a1-a2")
    bob.post(f"{rated.path}/resign")
    alice.post(f"{rated.path}/messages", text=AWKWARD)
    bob.post("/reports", username="alice", reason="abuse", game_id=rated.id, text=AWKWARD)
    _win_a_campaign_level(alice)
    history = "/users/alice/ratings/bagh-chal/history"
    return [rated.path, f"{rated.path}/events", history, "/leaderboards/bagh-chal", "/campaign"]


def _win_a_campaign_level(player):
    moves = json.loads((ROOT / "tests/rooms/competition/campaign/wins.json").read_text())["tiger"][
        0
    ].split()
    game = player.post("/games", opponent="ai", campaign_level=1, side="tiger")
    path = f"/games/{game['id']}"
    while game["status"] == "active":
        if game["turn"] == "tiger":
            game = player.play(game, moves[game["ply"]])
        else:
            player.get(f"{path}/events", after=game["last_event_id"], wait_seconds=30)
            game = player.get(path)


def _study(alice):
    text = f'[Zoo "{AWKWARD}"]\n[Event "Before Zoo"]\n1. b1 {{{AWKWARD}}} a1xc1 0-1'
    [imported] = alice.post("/imports", text=text)["results"]
    review = f"/games/{imported['id']}/review"
    alice.post(review)
    asked = alice.post("/analyses", ruleset="bagh-chal", position="TG3/5/5/5/TT2T t 15 4")
    paths = [review, f"/analyses/{asked['id']}"]
    assert [alice.get(path, wait_seconds=60)["status"] for path in paths] == ["done", "done"]
    lesson = f"/games/{imported['id']}/lesson"
    alice.post(lesson)
    assert alice.get(lesson, wait_seconds=60)["status"] == "done"
    alice.post(f"/puzzles/{alice.get('/puzzles/next')['id']}/attempts", moves=[], give_up=True)
    return [*paths, lesson, "/me/puzzles/rating", "/me/puzzles/attempts"]


def _house_rules(alice):
    stored = alice.post("/rulesets", **AADU_PULI.to_data() | {"name": AWKWARD, "kills_to_win": 8})
    game = alice.post("/games", opponent="local", ruleset=stored["id"])
    return [f"/rulesets/{stored['id']}", "/me/rulesets", f"/games/{game['id']}"]


def first_room(alice):
    """The same request each time."""
    return alice.ok("POST", "/rooms", {"name": AWKWARD, "private": True}, headers=RETRY_KEY)


def _look_for_games(alice, bob):
    block(alice, alice.guest())
    return [
        f"/rooms/{first_room(alice)['id']}",
        f"/seeks/{seek(alice, clock=DAILY)['id']}",
        challenge(alice, bob, clock=DAILY),
        "/me/blocks",
    ]


def _tournament(alice, bob):
    cup = Cup(alice, [alice, bob], name=AWKWARD, clock=DAILY, games_per_pairing=1).start()
    [game] = eventually(lambda: cup.running)
    bob.post(f"/games/{game['id']}/resign")
    eventually(lambda: "finished" in cup.news_of(bob))
    return [cup.path + part for part in ("", "/standings", "/pairings", "/games", "/events")]


def _socialise(alice, bob):
    chat = f"{Table(alice, bob, clock=DAILY).path}/messages"
    bob.post(chat, text=AWKWARD)
    alice.ok("PUT", "/me/follows/bob")
    alice.ok("PATCH", "/me/privacy", {"challenges": "following"})
    # Or what Alice reads of him would change as he comes and goes.
    bob.ok("PATCH", "/me/privacy", {"appear_online": False})
    return [chat, "/me/follows", "/me/privacy"]


def _webhook(alice):
    """A test's server sends none, so the message stays pending."""
    path = f"/webhooks/{alice.post('/webhooks', url='https://app.example/hook')['id']}"
    alice.post(f"{path}/ping")
    return f"{path}/deliveries"


def _push(alice):
    alice.post("/me/push-subscriptions", **REQUESTS["PushSubscriptionInput"])
    alice.get("/push-key")
    return ["/me/push-subscriptions", "/push-key"]


def _administer(alice):
    browser = Browser(alice)

    def submit(path, **fields):
        page = browser.submit(browser.open(path), action=path, **fields)
        assert (page.status_code, "errornote" in page.text) == (200, False), page.text

    submit("/admin/login/", username="keeper", password=PASSWORD, next="/admin/")
    submit("/admin/auth/group/add/", name=AWKWARD, permissions=[1, 2])
    account = {"username": "alice", "email": "alice@example.org"}
    submit(f"/admin/accounts/user/{alice.id}/change/", **account, groups=[1])

"""Shortcuts for tests of ratings, seeks, challenges and blocks."""

from collections import Counter

from django.conf import settings
from django.contrib.auth import get_user_model
from django.utils import timezone

from rooms.competition.ratings.models import Rating, Tally
from rooms.competition.ratings.ranks import locked_ratings, pool_of
from rooms.competition.ratings.system import is_provisional, time_until_provisional
from rooms.core.steps import run_steps
from tests.support.api import Table

BLITZ = {"initial_seconds": 300, "increment_seconds": 3}
DAILY = {"days_per_move": 3}


def account(player):
    return get_user_model().objects.get(pk=player.id)


def update_account(player, **fields):
    user = account(player)
    for name, value in fields.items():
        setattr(user, name, value)
    user.save(update_fields=list(fields))
    return player


def close_account(player):
    run_steps(settings.ACCOUNT_CLOSING_STEPS, account(player), timezone.now())


def exported(player, section):
    answers = run_steps(settings.ACCOUNT_EXPORT_SECTIONS, account(player))
    return next(sections[section] for sections in answers if section in sections)


def give_rating(player, points, deviation=60):
    """In bagh-chal, as if after 30 games."""
    now, pool = timezone.now(), pool_of(account(player))
    row, _ = Rating.objects.get_or_create(user_id=player.id, ruleset="bagh-chal", pool=pool)
    with locked_ratings(Rating.objects.filter(pk=row.pk)) as (rating,):
        rating.rating, rating.deviation, rating.games, rating.rated_at = points, deviation, 30, now
        if not is_provisional(skill := rating.skill_at(now)):
            rating.provisional_at = now + time_until_provisional(skill)
    return player


def rating(player):
    return player.get("/leaderboards/bagh-chal/me")


def rated_game(goat, tiger, loser):
    """The game, after a resignation."""
    return loser.post(f"{Table(goat, tiger, rated=True).path}/resign")


def assert_tallies_match_ratings():
    listed = Rating.objects.exclude(sort_key=None).values_list("ruleset", "pool", "sort_key")
    tallies = Tally.objects.exclude(players=0)
    assert {(t.ruleset, t.pool, t.sort_key): t.players for t in tallies} == Counter(listed)


def seek(player, **terms):
    return player.post("/seeks", **{"ruleset": "bagh-chal", "clock": BLITZ, **terms})


def challenge(player, other, **terms):
    """Its path."""
    return f"/challenges/{player.post('/challenges', username=other.username, **terms)['id']}"


def block(player, other):
    return player.ok("PUT", f"/me/blocks/{other.username}")

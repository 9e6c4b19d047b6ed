"""Keeps each person's last checked games, and weighs them."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from engine.fair_play.evidence import Decision, Played, weigh
from rooms.community.fair_play.models import CheckedGame, Record
from rooms.competition.ratings.selectors import rating_of
from rooms.core.callers import User, lock_users
from rooms.play.games.models import Game

GAMES_WEIGHED = 30


def add_game(game: Game, decisions: Sequence[dict[str, Any]]) -> None:
    for person in lock_users(*(user.pk for user in game.users if not user.is_bot)).values():
        theirs = [each for each in decisions if each["side"] in game.sides_of(person.pk)]
        CheckedGame.objects.create(user=person, game=game, decisions=theirs)
        checked = list(checked_games(person))
        CheckedGame.objects.filter(pk__in=[old.pk for old in checked[GAMES_WEIGHED:]]).delete()
        kept = checked[:GAMES_WEIGHED]
        evidence = weigh(played_in(person, kept))
        Record(
            user=person,
            games=len(kept),
            decisions=evidence.decisions,
            errors=evidence.errors,
            expected_errors=evidence.expected_errors,
            odds=evidence.odds,
        ).save()


def checked_games(user: User) -> QuerySet[CheckedGame]:
    """The newest first."""
    checked = CheckedGame.objects.filter(user=user).select_related("game")
    return checked.order_by("-game__ended_at", "-pk")


def played_in(user: User, checked: Sequence[CheckedGame]) -> list[Played]:
    """Each with the user's rating as it is now."""
    ratings = {id: rating_of(user, id).rating for id in {each.game.ruleset for each in checked}}
    return [
        Played(
            each.game.ruleset,
            ratings[each.game.ruleset],
            [Decision(**fields) for fields in each.decisions],
        )
        for each in checked
    ]

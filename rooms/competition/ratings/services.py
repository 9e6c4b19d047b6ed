"""What a rated game does as it starts and as it ends, inside the game's own transaction."""

from datetime import datetime, timedelta

from django.db.models import Q

from engine import GOAT, TIGER, Side
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.models import Rating, RatingChange
from rooms.competition.ratings.ranks import locked_ratings, pool_of
from rooms.competition.ratings.selectors import goat_advantage
from rooms.competition.ratings.system import (
    after_game,
    is_provisional,
    score_of,
    time_until_provisional,
)
from rooms.play.games.models import Game, Status
from rooms.play.games.terms import UnratedReason

# Two accounts get so many quick games counted in so long. Draws too: they can also feed a rating.
QUICK_PLIES = 30
QUICK_GAMES = 3
QUICK_WINDOW = timedelta(days=7)

_COLUMN_OF_SCORE = {1: "wins", 0.5: "draws", 0: "losses"}


def open_ratings(game: Game, now: datetime) -> None:
    if not game.rated:
        return
    game.ratings = {}
    for side, user in zip((GOAT, TIGER), game.users, strict=True):
        rating, _ = Rating.objects.get_or_create(
            user=user, ruleset=game.ruleset, defaults={"pool": pool_of(user)}
        )
        skill = rating.skill_at(now)
        game.ratings[side.value] = {
            "rating": round(skill.rating),
            "provisional": is_provisional(skill),
            "change": None,
        }


def rate_result(game: Game, now: datetime) -> None:
    """From the ratings as they are now, which other games may have moved since this one began."""
    if not game.rated or game.status != Status.FINISHED:
        return
    sides = {game.goat_user_id: GOAT, game.tiger_user_id: TIGER}
    winner = Side(game.winner) if game.winner else None
    with locked_ratings(Rating.objects.filter(user__in=sides, ruleset=game.ruleset)) as locked:
        ratings = {sides[rating.user_id]: rating for rating in locked}
        if len(ratings) < len(Side):
            game.unrated_reason = UnratedReason.ACCOUNT_DELETED.value
            return
        if _is_one_quick_game_too_many(game, now):
            game.unrated_reason = UnratedReason.TOO_MANY_QUICK_GAMES.value
            return
        skills = after_game(
            {side: rating.skill_at(now) for side, rating in ratings.items()},
            winner=winner,
            goat_advantage=goat_advantage(game.ruleset),
        )
        changes = RatingChange.objects.bulk_create(
            _count(ratings[side], skills[side], game, side, score_of(side, winner), now)
            for side in Side
        )
    shown = game.ratings or {}
    game.ratings = {each.side: {**shown[each.side], "change": each.change} for each in changes}


def _is_one_quick_game_too_many(game: Game, now: datetime) -> bool:
    if game.ply >= QUICK_PLIES:
        return False
    counted = RatingChange.objects.filter(
        Q(game__goat_user=game.tiger_user_id) | Q(game__tiger_user=game.tiger_user_id),
        user=game.goat_user_id,
        ruleset=game.ruleset,
        at__gt=now - QUICK_WINDOW,
        game__ply__lt=QUICK_PLIES,
    )
    return counted.count() >= QUICK_GAMES


def _count(
    rating: Rating, skill: Skill, game: Game, side: Side, score: float, now: datetime
) -> RatingChange:
    before = round(rating.rating)
    # Of two games that end together, the one with the earlier `now` may get the lock second.
    at = max(now, rating.rated_at or now)
    rating.rating, rating.deviation, rating.volatility = skill
    rating.rated_at = at
    rating.provisional_at = None if is_provisional(skill) else at + time_until_provisional(skill)
    rating.games += 1
    column = f"{side}_{_COLUMN_OF_SCORE[score]}"
    setattr(rating, column, getattr(rating, column) + 1)
    return RatingChange(
        user_id=rating.user_id,
        ruleset=game.ruleset,
        game=game,
        side=side.value,
        score=score,
        rating=round(skill.rating),
        deviation=skill.deviation,
        change=round(skill.rating) - before,
        at=at,
    )

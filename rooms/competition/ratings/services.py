"""What a rated game does as it starts and as it ends, inside the game's own transaction."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from django.db.models import Q

from engine import GOAT, TIGER, Side
from rooms.competition.ratings.glicko import Skill
from rooms.competition.ratings.models import Rating, RatingChange
from rooms.competition.ratings.ranks import locked_ratings, pool_of
from rooms.competition.ratings.selectors import goat_advantage, rating_of, unstored_rating
from rooms.competition.ratings.system import (
    after_game,
    is_provisional,
    score_of,
    time_until_provisional,
)
from rooms.core.callers import User
from rooms.play.games.finishing import FORFEIT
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
        if not user.is_house:
            pool = {"pool": pool_of(user)}
            Rating.objects.get_or_create(user=user, ruleset=game.ruleset, defaults=pool)
        skill = rating_of(user, game.ruleset).skill_at(now)
        game.ratings[side.value] = {
            "rating": round(skill.rating),
            "provisional": is_provisional(skill),
            "change": None,
        }


def rate_result(game: Game, now: datetime) -> None:
    """From the ratings as they are now, which other games may have moved since this one began."""
    if not game.rated or game.status != Status.FINISHED or game.unrated_reason:
        return
    if game.reason == FORFEIT:
        game.unrated_reason = UnratedReason.FORFEIT.value
        return
    users = {side: user for side in Side if (user := game.user_on(side))}
    winner = Side(game.winner) if game.winner else None
    with locked_ratings(Rating.objects.filter(user__in=game.users, ruleset=game.ruleset)) as locked:
        if reason := _why_it_does_not_count(game, users, now):
            game.unrated_reason = reason.value
            return
        stored = {rating.user_id: rating for rating in locked}
        ratings = {
            side: stored.get(user.pk) or unstored_rating(user, game.ruleset)
            for side, user in users.items()
        }
        skills = after_game(
            {side: rating.skill_at(now) for side, rating in ratings.items()},
            winner=winner,
            goat_advantage=goat_advantage(game.ruleset),
        )
        changes = RatingChange.objects.bulk_create(
            _count(ratings[side], skills[side], game, side, score_of(side, winner), now)
            for side in _sides_that_move(users)
        )
    for each in changes:
        game.ratings[each.side]["change"] = each.change  # type: ignore[index]


def _sides_that_move(users: Mapping[Side, User]) -> list[Side]:
    """A house bot's rating is fixed. Any other bot may lose on purpose, so it moves no person's."""

    def moves(user: User, other: User) -> bool:
        return not user.is_house and (user.is_bot or other.is_house or not other.is_bot)

    return [side for side in Side if moves(users[side], users[side.opponent])]


def _why_it_does_not_count(
    game: Game, users: Mapping[Side, User], now: datetime
) -> UnratedReason | None:
    if len(users) < len(Side):
        return UnratedReason.ACCOUNT_DELETED
    if game.ai_side:
        timed_out = game.reason == "timeout" and game.winner != game.ai_side
        return UnratedReason.HOUSE_BOT_TIMED_OUT if timed_out else None
    side = _sides_that_move(users)[0]
    if game.ply < QUICK_PLIES:
        counted = _quick_games(users[side], users[side.opponent], game.ruleset, now)
        return UnratedReason.TOO_MANY_QUICK_GAMES if counted >= QUICK_GAMES else None
    return None


def _quick_games(user: User, other: User, ruleset: str, now: datetime) -> int:
    counted = RatingChange.objects.filter(
        Q(game__goat_user=other) | Q(game__tiger_user=other),
        user=user,
        ruleset=ruleset,
        refund=False,
        at__gt=now - QUICK_WINDOW,
        game__ply__lt=QUICK_PLIES,
    )
    return counted.count()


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

from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import PageQuery, listing, newest_first, url_with
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.callers import User, find_user
from rooms.players import user_player
from rooms.problems import NotFound
from rooms.ratings import selectors
from rooms.ratings.eligibility import RATED_RULESETS
from rooms.ratings.models import Pool
from rooms.ratings.profiles import present_rating, present_record
from rooms.ratings.serializers import (
    LeaderboardEntrySerializer,
    LeaderboardQuery,
    LeaderboardSerializer,
    RankedRatingSerializer,
    RatingChangeSerializer,
)


def _rated(ruleset: str) -> str:
    if ruleset not in RATED_RULESETS:
        raise NotFound(f"Only these rulesets are rated: {', '.join(RATED_RULESETS)}.")
    return ruleset


def _ranked_rating(user: User, ruleset: str) -> dict[str, Any]:
    rating = selectors.rating_of(user.pk, _rated(ruleset))
    return {
        "user": user_player(user),
        "ruleset": ruleset,
        "rank": selectors.rank_of(rating),
        **present_rating(rating, timezone.now()),
        "record": present_record(rating),
    }


class LeaderboardsView(ApiView):
    @operation(
        "listLeaderboards",
        "List the rated rulesets",
        responses={200: list_of(LeaderboardSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        return listing(
            {
                "ruleset": ruleset,
                "players": selectors.players_above(ruleset, Pool.HUMANS),
                "goat_advantage": round(selectors.goat_advantage(ruleset)),
            }
            for ruleset in RATED_RULESETS
        )


class LeaderboardView(ApiView):
    @operation(
        "getLeaderboard",
        "List a ruleset's players, best first",
        query=[LeaderboardQuery],
        responses={200: list_of(LeaderboardEntrySerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, ruleset: str) -> Response:
        query, now = self.query(LeaderboardQuery), timezone.now()
        ratings = selectors.leaderboard(_rated(ruleset), query["pool"], query.get("cursor"))
        found = list(ratings[: query["limit"] + 1])
        page, next_url = found[: query["limit"]], None
        if len(found) > len(page):
            next_url = url_with(request, "cursor", f"{page[-1].standing}-{page[-1].pk}")
        entries = (
            {"rank": rank, "user": user_player(rating.user), **present_rating(rating, now)}
            for rank, rating in zip(selectors.ranks_of(page), page, strict=True)
        )
        return listing(entries, next_url)


class MyRankView(ApiView):
    @operation(
        "getMyRank",
        "Get my rank, rating and record by side",
        responses={200: RankedRatingSerializer},
        refusals=[NotFound],
    )
    def get(self, request: Request, ruleset: str) -> Response:
        return Response(_ranked_rating(self.user, ruleset))


class UserRatingView(ApiView):
    @operation(
        "getUserRating",
        "Get a user's rank, rating and record by side",
        responses={200: RankedRatingSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, username: str, ruleset: str) -> Response:
        return Response(_ranked_rating(find_user(username), ruleset))


class RatingHistoryView(ApiView):
    @operation(
        "listRatingHistory",
        "List what each game did to a user's rating, newest first",
        query=[PageQuery],
        responses={200: list_of(RatingChangeSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, username: str, ruleset: str) -> Response:
        history = selectors.history_of(find_user(username).pk, _rated(ruleset))
        return newest_first(request, history, selectors.present_change, by="at")

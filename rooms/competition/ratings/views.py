from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from rooms.competition.ratings import selectors
from rooms.competition.ratings.eligibility import RATED_RULESETS
from rooms.competition.ratings.models import Pool
from rooms.competition.ratings.serializers import (
    LeaderboardEntrySerializer,
    LeaderboardQuery,
    LeaderboardSerializer,
    RankedRatingSerializer,
    RatingChangeSerializer,
)
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, listing, newest_first, url_with
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.problems import NotFound


def _rated(ruleset: str) -> str:
    if ruleset not in RATED_RULESETS:
        raise NotFound(f"Only these rulesets are rated: {', '.join(RATED_RULESETS)}.")
    return ruleset


def _ranked_rating(user: User, ruleset: str) -> Any:
    return RankedRatingSerializer(selectors.rating_of(user, _rated(ruleset))).data


class LeaderboardsView(ApiView):
    @operation(
        "listLeaderboards",
        "List the rated rulesets",
        responses={200: list_of(LeaderboardSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        boards = (
            {
                "ruleset": ruleset,
                "players": selectors.players_above(ruleset, Pool.HUMANS),
                "goat_advantage": round(selectors.goat_advantage(ruleset)),
            }
            for ruleset in RATED_RULESETS
        )
        return listing(LeaderboardSerializer(boards, many=True).data)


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
        query = self.query(LeaderboardQuery)
        ratings = selectors.leaderboard(_rated(ruleset), query["pool"], query.get("cursor"))
        found = list(ratings[: query["limit"] + 1])
        page, next_url = found[: query["limit"]], None
        if len(found) > len(page):
            next_url = url_with(request, "cursor", f"{page[-1].sort_key}-{page[-1].pk}")
        context = {"ranks": dict(zip(page, selectors.ranks_of(page), strict=True))}
        return listing(LeaderboardEntrySerializer(page, many=True, context=context).data, next_url)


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
        return newest_first(request, history, RatingChangeSerializer, by="at")

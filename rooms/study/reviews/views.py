from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import NotFound
from rooms.core.words import words
from rooms.play.games.problems import GameNotOver
from rooms.play.games.selectors import visible_game
from rooms.study.analyses.services import InRatedGame
from rooms.study.reviews.models import Review
from rooms.study.reviews.serializers import ReviewSerializer
from rooms.study.reviews.services import request_review, require_help_is_fair, review_requests


class ReviewView(ApiView):
    @operation(
        "requestReview",
        "Ask for a game's review",
        responses={201: ReviewSerializer, 200: ReviewSerializer},
        refusals=[NotFound, GameNotOver, InRatedGame],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Answers 200 instead of 201 if the review is already done or under way."""
        review, started = request_review(game_id=game_id, user=self.user, now=timezone.now())
        return Response(ReviewSerializer(review).data, status=201 if started else 200)

    @operation(
        "getReview",
        "Get a game's review, or wait for it",
        query=[WaitQuery],
        responses={200: ReviewSerializer},
        refusals=[NotFound, GameNotOver, InRatedGame, CapReached],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = visible_game(game_id, self.viewer)
        require_help_is_fair(game, self.viewer)
        review = Review.objects.filter(game=game).first()
        if review is None:
            raise NotFound(
                "Nobody has asked for this game's review. POST to this address first.",
                message=words("Nobody has asked for this game's review yet."),
            )
        answer = Response(ReviewSerializer(review).data)
        return wait_if(review.is_pending, self, answer, review_requests.feed.topic(review.id))

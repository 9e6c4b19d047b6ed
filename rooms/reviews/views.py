from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.ai.models import QuestionStatus
from rooms.analyses.services import InRatedGame
from rooms.api.schema import operation
from rooms.api.views import ApiView
from rooms.games.problems import GameNotOver
from rooms.games.selectors import visible_game
from rooms.limits.budgets import CapReached
from rooms.live.long_polls import WaitQuery, wait_for
from rooms.problems import NotFound
from rooms.reviews.fair_play import require_help_is_fair
from rooms.reviews.models import Review
from rooms.reviews.serializers import ReviewSerializer, present_review
from rooms.reviews.services import request_review, reviewer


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
        return Response(present_review(review), status=201 if started else 200)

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
        seconds = self.query(WaitQuery)["wait_seconds"]
        require_help_is_fair(game, self.viewer)
        review = Review.objects.filter(game=game).first()
        if review is None:
            raise NotFound("Nobody has asked for this game's review. POST to this address first.")
        answer = Response(present_review(review))
        if review.status != QuestionStatus.PENDING:
            return answer
        return wait_for(self, answer, reviewer.feed.topic(review.id), seconds=seconds)

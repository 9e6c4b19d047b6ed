"""Judges every move of a game: exactly where a solution covers it, or else by search."""

from engine.review.judgement import Judgement
from engine.review.report import GraphPoint, MoveReview, NoDecidingMove, Review
from engine.review.reviewing import review_game

__all__ = ["GraphPoint", "Judgement", "MoveReview", "NoDecidingMove", "Review", "review_game"]

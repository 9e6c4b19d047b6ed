"""The search and its tie-breaks depend on how the board is turned, so a review fixes that."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.commentary import COMMENTS
from engine.game import Game
from engine.move import Move
from engine.notation import parse_position
from engine.position import Position
from engine.review.report import MoveReview
from engine.search.searching import Limits, ScoredMove, search
from engine.symmetry import Symmetry, canonical, symmetries

_POINT = re.compile("[a-z][0-9]")


def standard_symmetry(start: Position, moves: Sequence[Move]) -> Symmetry:
    """It takes all the images of a game to the same one."""
    return min(
        symmetries(start.ruleset),
        key=lambda each: (str(each.position(start)), [str(each.move(move)) for move in moves]),
    )


def turned(review: MoveReview, symmetry: Symmetry) -> MoveReview:
    params = {
        name: _POINT.sub(lambda point: symmetry.point(point[0]), value)
        if isinstance(value, str)
        else value
        for name, value in review.comment_params.items()
    }
    return replace(
        review,
        move=symmetry.move(review.move),
        best_move=symmetry.move(review.best_move),
        line=tuple(map(symmetry.move, review.line)),
        best_line=tuple(map(symmetry.move, review.best_line)),
        comment=COMMENTS[review.comment_code].say(params),
        comment_params=params,
    )


def scored_evenly(game: Game, nodes: int, among: Sequence[Move] = ()) -> list[ScoredMove]:
    """The moves, best first, scored alike in every image of the position, whatever game it is in.

    Moves that lead to images of each other share the higher score.
    """
    position, symmetry = canonical(game.position)
    back, stood = symmetry.inverse, Counter(game.earlier)
    ruleset = position.ruleset
    # The search reads only those that stood twice, and counts the rest.
    earlier = tuple(
        str(symmetry.position(parse_position(text, ruleset)) if stood[text] > 1 else number)
        for number, text in enumerate(game.earlier)
    )
    candidates = dict.fromkeys(map(symmetry.move, among), 0)
    found = search(Game(position, earlier), Limits(nodes), score_all=True, candidates=candidates)
    scores: dict[tuple[Position, int], int] = {}
    moves = []
    for scored in found.moves:
        line = tuple(map(back.move, scored.line))
        after = game.position.after(line[0])
        score = scores.setdefault((canonical(after)[0], stood[str(after)] // 2), scored.score)
        moves.append(ScoredMove(line[0], score, line))
    return sorted(moves, key=lambda scored: -scored.score)

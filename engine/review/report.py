"""What a review returns."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from engine.move import Move
from engine.result import Outcome
from engine.review.judgement import Judgement
from engine.review_version import REVIEW_VERSION
from engine.sentences import Params
from engine.side import Side


@dataclass(frozen=True, slots=True)
class MoveReview:
    """`line` starts with the move that was played, and `best_line` with the best one.

    `comment` is the English sentence of `comment_code` in `COMMENTS`, with `comment_params`.
    `exact` says that the judgement is a fact, and no search's estimate. `plies` and `best_plies`
    run to the end of the game, counting the move, where that is known.
    """

    ply: int
    side: Side
    move: Move
    judgement: Judgement
    outcome_before: Outcome
    outcome_after: Outcome
    best_move: Move
    line: tuple[Move, ...]
    best_line: tuple[Move, ...]
    comment: str
    comment_code: str = ""
    comment_params: Params = field(default_factory=dict, hash=False)
    exact: bool = False
    plies: int | None = None
    best_plies: int | None = None
    drawn_by_no_progress: bool = False

    def to_data(self) -> dict[str, Any]:
        return {
            "ply": self.ply,
            "side": str(self.side),
            "move": str(self.move),
            "judgement": str(self.judgement),
            "outcome_before": self.outcome_before and str(self.outcome_before),
            "outcome_after": self.outcome_after and str(self.outcome_after),
            "best_move": str(self.best_move),
            "line": [str(move) for move in self.line],
            "best_line": [str(move) for move in self.best_line],
            "comment": self.comment,
            "comment_code": self.comment_code,
            "comment_params": dict(self.comment_params),
            "exact": self.exact,
            "plies": self.plies,
            "best_plies": self.best_plies,
            "drawn_by_no_progress": self.drawn_by_no_progress,
        }


@dataclass(frozen=True, slots=True)
class GraphPoint:
    """`advantage` runs from -1, where tigers have won, to 1, where goats have."""

    ply: int
    outcome: Outcome
    advantage: float
    drawn_by_no_progress: bool = False

    def is_won_by(self, side: Side) -> bool:
        return self.outcome == side and not self.drawn_by_no_progress

    def to_data(self) -> dict[str, Any]:
        return asdict(self) | {"outcome": self.outcome and str(self.outcome)}


class NoDecidingMove(StrEnum):
    """Why a review names none."""

    NO_BLUNDER = "no_blunder"
    WON_FROM_START = "won_from_start"
    ENDED_EARLY = "ended_early"
    GRADUAL = "gradual"


@dataclass(frozen=True, slots=True)
class Review:
    """A side that never had a choice has no accuracy. The graph starts at ply 0."""

    exact: bool
    moves: tuple[MoveReview, ...]
    accuracy: Mapping[Side, float | None]
    deciding_ply: int | None
    graph: tuple[GraphPoint, ...]
    no_deciding_move: NoDecidingMove | None = None

    def to_data(self) -> dict[str, Any]:
        return {
            "version": REVIEW_VERSION,
            "exact": self.exact,
            "moves": [move.to_data() for move in self.moves],
            "accuracy": {str(side): percent for side, percent in self.accuracy.items()},
            "deciding_ply": self.deciding_ply,
            "no_deciding_move": self.no_deciding_move and str(self.no_deciding_move),
            "graph": [point.to_data() for point in self.graph],
        }

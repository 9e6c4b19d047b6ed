"""What a review returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.move import Move
from engine.result import Outcome
from engine.review.judging import Judgement
from engine.sentences import Params
from engine.side import Side


@dataclass(frozen=True, slots=True)
class MoveReview:
    """`line` starts with the move that was played, and `best_line` with the best one.

    `comment` is the English sentence of `comment_code` in `COMMENTS`, with `comment_params`.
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
        }


@dataclass(frozen=True, slots=True)
class GraphPoint:
    """`advantage` runs from -1, where tigers have won, to 1, where goats have."""

    ply: int
    outcome: Outcome
    advantage: float


@dataclass(frozen=True, slots=True)
class Review:
    """A side that never had a choice has no accuracy. The graph starts at ply 0."""

    exact: bool
    moves: tuple[MoveReview, ...]
    accuracy: Mapping[Side, float | None]
    deciding_ply: int | None
    graph: tuple[GraphPoint, ...]

    def to_data(self) -> dict[str, Any]:
        return {
            "exact": self.exact,
            "moves": [move.to_data() for move in self.moves],
            "accuracy": {str(side): percent for side, percent in self.accuracy.items()},
            "deciding_ply": self.deciding_ply,
            "graph": [
                {"ply": p.ply, "outcome": p.outcome and str(p.outcome), "advantage": p.advantage}
                for p in self.graph
            ],
        }

"""A puzzle holds the answer to every move, so judging an attempt takes no solution or search."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from engine.errors import EngineError
from engine.notation import parse_position
from engine.position import Position
from engine.ruleset import Ruleset

Goal = Literal["win", "draw"]
UNKNOWN = "unknown"
"""The outcome of a wrong move, where a search can't tell it."""


class Step(TypedDict):
    """One turn of the solver's. Each legal move is in one of the two, the best one first.

    A right move leads to the reply and the next step, or to None where the puzzle ends. A wrong
    one has its outcome and then its refutation, as in "tiger a1-b2 c3 b2xd4".
    """

    right: dict[str, "Sequel | None"]
    wrong: dict[str, str]


class Sequel(TypedDict):
    reply: str
    step: Step


class StrayMove(EngineError):
    """A legal move that is no part of the puzzle: another reply, or a move after the end."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """`moves` are those judged, and `solution` a whole right line that keeps what it can of them.

    After a wrong move, `outcome` is what that leads to, and `refutation` shows how.
    """

    status: Literal["continue", "solved", "failed"]
    moves: tuple[str, ...]
    solution: tuple[str, ...]
    reply: str | None = None
    outcome: str | None = None
    refutation: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`rating` is its first one. A puzzle that is not `exact` was judged by a search."""

    position: Position
    goal: Goal
    first_step: Step
    themes: tuple[str, ...] = ()
    rating: int | None = None
    exact: bool = True

    @property
    def id(self) -> str:
        """It depends on the position alone, so mining again keeps ratings and histories."""
        name = f"{self.position.ruleset.id} {self.position}"
        return hashlib.sha256(name.encode()).hexdigest()[:10]

    @property
    def solution(self) -> tuple[str, ...]:
        return best_line(self.first_step)

    def steps(self) -> Iterator[tuple[Position, Step]]:
        """Every position in which the solver may have to move."""
        waiting = [(self.position, self.first_step)]
        while waiting:
            position, step = waiting.pop()
            yield position, step
            waiting += [
                (position.play(move).play(sequel["reply"]), sequel["step"])
                for move, sequel in step["right"].items()
                if sequel
            ]

    def judge(self, moves: Sequence[str]) -> Verdict:
        """The moves include the replies. Raises `InvalidMove`, `IllegalMove` or `StrayMove`."""
        position, step = self.position, self.first_step
        played: tuple[str, ...] = ()
        while len(played) < len(moves):
            move = str(position.parse_move(moves[len(played)]))
            if move in step["wrong"]:
                found, *refutation = step["wrong"][move].split()
                outcome = None if found == UNKNOWN else found
                solution = played + best_line(step)
                return Verdict(
                    "failed", (*played, move), solution, None, outcome, tuple(refutation)
                )
            played, position = (*played, move), position.play(move)
            if (sequel := step["right"][move]) is None:
                if len(played) < len(moves):
                    raise StrayMove(f"The puzzle ends with {move}.")
                return Verdict("solved", played, played)
            reply, step = sequel["reply"], sequel["step"]
            if len(played) == len(moves):
                return Verdict("continue", played, (*played, reply, *best_line(step)), reply)
            if str(position.parse_move(moves[len(played)])) != reply:
                raise StrayMove(f"The reply to {move} is {reply}.")
            played, position = (*played, reply), position.play(reply)
        return Verdict("continue", played, played + best_line(step))

    def to_data(self) -> dict[str, Any]:
        return {
            "ruleset": self.position.ruleset.id,
            "position": str(self.position),
            "goal": self.goal,
            "rating": self.rating,
            "themes": list(self.themes),
            "exact": self.exact,
            "first_step": self.first_step,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], ruleset: Ruleset) -> "Puzzle":
        return cls(
            parse_position(data["position"], ruleset),
            data["goal"],
            data["first_step"],
            tuple(data["themes"]),
            data["rating"],
            data["exact"],
        )


def best_line(step: Step) -> tuple[str, ...]:
    move, sequel = next(iter(step["right"].items()))
    return (move, sequel["reply"], *best_line(sequel["step"])) if sequel else (move,)

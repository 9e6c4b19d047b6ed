"""Works out a puzzle's steps from a solution."""

from dataclasses import dataclass
from functools import lru_cache

from engine.game import Game
from engine.move import Move
from engine.outcome import solved_prospect, worst_last
from engine.position import Position
from engine.puzzles.puzzle import Goal, Puzzle, Sequel, Step
from engine.puzzles.tactics import are_few, are_obvious, first_tries, gains
from engine.search.searching import Limits, search
from engine.side import GOAT
from engine.solution import Solution

MOST_STEPS = 4
REFUTATION_PLIES = 5
_TIE_BREAK = Limits(nodes=1_500, depth=4)


class _Unfit(Exception):
    """The position makes no good puzzle."""


@dataclass(frozen=True)
class _Plan:
    """The right moves from a position, each with the reply and the plan after it."""

    position: Position
    right: "dict[Move, tuple[Move, _Plan] | None]"


class Composer:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._values = lru_cache(4096)(solution.move_values)
        self._best_move = lru_cache(4096)(self._find_best_move)

    def goal(self, position: Position) -> Goal | None:
        """None where the side to move is lost."""
        winner = self._solution.value(position).winner
        return "draw" if winner is None else "win" if winner is position.turn else None

    def right_moves(self, position: Position) -> list[Move]:
        winner = self._solution.value(position).winner
        return [move for move, value in self._values(position).items() if value.winner is winner]

    def puzzle(self, position: Position, *, fewest_steps: int = 1) -> Puzzle | None:
        """None unless few moves keep the goal, none is obvious, and every line is short."""
        if (goal := self.goal(position)) is None or position.opening_goats_left:
            return None
        right = self.right_moves(position)
        if not are_few(right, position) or are_obvious(right, position):
            return None
        try:
            plan = self._plan(position, position, goal, MOST_STEPS)
        except _Unfit:
            return None
        if _length(plan) < fewest_steps or (goal == "draw" and not self._danger_shows(position)):
            return None
        return Puzzle(position, goal, self._step(plan))

    def single_step(self, position: Position) -> Step:
        """Asks only for a move that keeps the value, however many do."""
        return self._step(_Plan(position, dict.fromkeys(self._best_first(position))))

    def _plan(self, start: Position, position: Position, goal: Goal, steps_left: int) -> _Plan:
        if not steps_left or self._outlasts_no_progress(position):
            raise _Unfit
        right = self._best_first(position)
        if goal == "win":
            if points := [move for move in right if self._wins_plainly(start, position, move)]:
                return _Plan(position, dict.fromkeys(points + right))
            if not are_few(right, position):
                raise _Unfit
        plan = _Plan(position, {})
        for move in right:
            after = position.after(move)
            reply = self._best_move(after) if goal == "win" else self._new_danger(after)
            if reply is None:
                plan.right[move] = None
            else:
                plan.right[move] = (
                    reply,
                    self._plan(start, after.after(reply), goal, steps_left - 1),
                )
        return plan

    def _wins_plainly(self, start: Position, position: Position, move: Move) -> bool:
        """It ends the game, kills, or traps a tiger so that the win no longer hangs by a thread."""
        after = position.after(move)
        if not gains(start.turn, start, after):
            return False
        if after.result or start.turn is not GOAT:
            return True
        if (self._solution.value(after).plies or MOST_STEPS + 1) <= MOST_STEPS:
            return False  # So near the end, the solver should see it.
        following = after.after(self._best_move(after))
        return not are_few(self.right_moves(following), following)

    def _new_danger(self, position: Position) -> Move | None:
        """The opponent's strongest reply, if few moves hold the draw against it."""
        reply = self._best_move(position)
        following = position.after(reply)
        is_narrow = are_few(self.right_moves(following), following)
        return reply if is_narrow and self._danger_shows(following) else None

    def _danger_shows(self, position: Position) -> bool:
        """Whether most of a beginner's wrong moves cost something within their refutation."""
        right = self.right_moves(position)
        wrong = [move for move in first_tries(position) if move not in right]
        unclear = 0
        for move in wrong:
            after = end = position.after(move)
            for reply in self._refutation(after):
                end = end.after(reply)
            unclear += not gains(after.turn, after, end)
            if 2 * unclear >= len(wrong):
                return False
        return True

    def _outlasts_no_progress(self, position: Position) -> bool:
        """Whether a move's value may be one that the rule would turn into a draw."""
        longest = position.ruleset.no_progress_plies - 2 * MOST_STEPS
        return position.goats_in_shed <= 1 and any(
            value.winner
            and not position.after(move).goats_in_shed
            and (value.plies is None or value.plies > longest)
            for move, value in self._values(position).items()
        )

    def _step(self, plan: _Plan) -> Step:
        position = plan.position
        return Step(
            right={
                str(move): Sequel(reply=str(then[0]), step=self._step(then[1])) if then else None
                for move, then in plan.right.items()
            },
            wrong={
                str(move): " ".join(
                    map(str, [value.winner or "draw", *self._refutation(position.after(move))])
                )
                for move, value in self._values(position).items()
                if move not in plan.right
            },
        )

    def _refutation(self, start: Position) -> list[Move]:
        """Best play until the opponent has gained something. One move shows a saved draw."""
        plies = REFUTATION_PLIES if self._solution.value(start).winner else 1
        line: list[Move] = []
        position = start
        while len(line) < plies and not position.result and not gains(start.turn, start, position):
            line.append(self._best_move(position))
            position = position.after(line[-1])
        return line

    def _best_first(self, position: Position) -> list[Move]:
        return sorted(self.right_moves(position), key=lambda move: self._rank(position, move))

    def _find_best_move(self, position: Position) -> Move:
        """A short search tells apart the moves that the solution values the same."""
        ranks = {move: self._rank(position, move) for move in self._values(position)}
        best = min(ranks.values())
        equals = {move: 0 for move, rank in ranks.items() if rank == best}
        if len(equals) == 1:
            return next(iter(equals))
        return search(Game(position), _TIE_BREAK, candidates=equals).moves[0].move

    def _rank(self, position: Position, move: Move) -> tuple[float, float]:
        return worst_last(*solved_prospect(self._values(position)[move]), position.turn)


def _length(plan: _Plan) -> int:
    return 1 + min(_length(then[1]) if then else 0 for then in plan.right.values())

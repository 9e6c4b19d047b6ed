"""Holds a solution to the plain rules: each value must follow from its successors' values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from engine.position import Position
from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER
from engine.solution.layout import LONGEST_CODE
from engine.solution.lookup import Solution, Value


@dataclass(frozen=True)
class Contradiction:
    position: Position
    found: Value
    implied: Value


def contradictions(solution: Solution, positions: Iterable[Position]) -> Iterator[Contradiction]:
    for position in positions:
        found, implied = solution.value(position), _implied_value(solution, position)
        if found != implied:
            yield Contradiction(position, found, implied)


def _implied_value(solution: Solution, position: Position) -> Value:
    if (result := position.result) is not None:
        return Value(result.winner, 0)
    after = solution.move_values(position).values()
    winners = {value.winner for value in after}
    winner = next(w for w in (position.turn, None, position.turn.opponent) if w in winners)
    if winner is None or position.goats_in_shed:
        return Value(winner)
    distances = [LONGEST_CODE if v.plies is None else v.plies for v in after if v.winner is winner]
    plies = 1 + (min(distances) if winner is position.turn else max(distances))
    return Value(winner, plies if plies < LONGEST_CODE else None)


def sample_positions(ruleset: Ruleset, count: int, random: Random) -> Iterator[Position]:
    """Pieces strewn at random, with any number of kills: half in each phase."""
    points = [1 << index for index in range(len(ruleset.board.points))]
    tigers, at_start = len(ruleset.tigers), len(ruleset.start_goats)
    for number in range(count):
        is_sliding = number % 2 or not ruleset.shed
        placed = ruleset.goats if is_sliding else random.randrange(at_start, ruleset.goats)
        killed, turn = 0, GOAT
        if is_sliding or placed >= at_start + ruleset.opening_goats:
            killed = random.randrange(min(ruleset.kills_to_win, placed + 1))
            turn = random.choice((GOAT, TIGER))
        pieces = random.sample(points, tigers + placed - killed)
        shed = ruleset.goats - placed
        yield Position(ruleset, sum(pieces[:tigers]), sum(pieces[tigers:]), turn, shed, killed)

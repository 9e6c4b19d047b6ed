"""Measures an agent against a solution: how many of its moves lose value."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from math import sqrt
from random import Random

from engine.errors import IllegalMove, InvalidMove
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.result import worth
from engine.ruleset_files import NamedRuleset, load_ruleset
from engine.side import Side
from engine.solution import Solution

Agent = Callable[[Game], Move | str]

# Grades are compared between projects and releases, so none of these may change.
_PLIES_A_GAME = 70
_SLIP_CHANCE = 0.1
_SAMPLED_SHARE = 0.25
_BARREN_GAMES = 200


@dataclass(frozen=True, slots=True)
class Question:
    """A game in which some moves turn a win into less, or a draw into a loss."""

    game: Game
    losing: frozenset[Move]


@dataclass(frozen=True, slots=True)
class Grade:
    """Counts by the side that moved. An answer that is `illegal` counts among the errors too."""

    moves: Mapping[Side, int]
    errors: Mapping[Side, int]
    illegal: tuple[str, ...] = ()

    def share(self, side: Side | None = None) -> float | None:
        """Of one side's moves, or of all. None if it made none."""
        sides = [side] if side else list(Side)
        moves = sum(self.moves[each] for each in sides)
        return sum(self.errors[each] for each in sides) / moves if moves else None

    @property
    def standard_error(self) -> float:
        share = self.share()
        return sqrt(share * (1 - share) / sum(self.moves.values())) if share else 0


def grade(agent: Agent, sample: Iterable[Question]) -> Grade:
    moves, errors, illegal = Counter[Side](), Counter[Side](), []
    for question in sample:
        position, answer = question.game.position, agent(question.game)
        moves[position.turn] += 1
        try:
            errors[position.turn] += position.parse_move(answer) in question.losing
        except (InvalidMove, IllegalMove) as refusal:
            errors[position.turn] += 1
            illegal.append(f"{position}: {refusal}")
    return Grade(moves, errors, tuple(illegal))


def fixed_sample(ruleset: NamedRuleset, solution: Solution, size: int = 1000) -> list[Question]:
    """Different positions that depend on the rules alone. A small game may have fewer than `size`.

    They come from games of random moves, nine in ten of which are made to keep the value.
    """
    start = Game.start(load_ruleset(ruleset))
    # Of all `Random`'s methods, only this one is promised to repeat in later versions of Python.
    draw = Random(0).random
    found: dict[Position, Question] = {}
    barren = 0
    while len(found) < size and barren < _BARREN_GAMES:
        barren += 1
        for question in _course(start, solution, draw):
            if draw() < _SAMPLED_SHARE and question.losing and question.game.position not in found:
                found[question.game.position], barren = question, 0
    return list(found.values())[:size]


def value_losing_moves(position: Position, solution: Solution) -> frozenset[Move]:
    values = solution.move_values(position)
    worths = {move: worth(value.winner, position.turn) for move, value in values.items()}
    best = max(worths.values())
    return frozenset(move for move in worths if worths[move] < best)


def _course(game: Game, solution: Solution, draw: Callable[[], float]) -> Iterator[Question]:
    while game.result is None and len(game.moves) < _PLIES_A_GAME:
        losing = value_losing_moves(game.position, solution)
        # A solution knows no repetitions, so an agent is shown none.
        yield Question(replace(game, earlier=()), losing)
        barred = frozenset() if draw() < _SLIP_CHANCE else losing
        moves = sorted(set(game.legal_moves()) - barred, key=str)
        game = game.play(moves[int(draw() * len(moves))])

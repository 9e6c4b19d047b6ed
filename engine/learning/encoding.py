"""Positions and moves as arrays and numbers. Trained agents depend on these, so none may change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.board import indices
from engine.errors import InvalidMove, quote
from engine.game import Game
from engine.move import STOP, Move, read_points
from engine.position import Position
from engine.ruleset import Ruleset
from engine.ruleset_files import NamedRuleset, load_ruleset
from engine.side import TIGER
from engine.symmetry import symmetries

PLANES = ("tigers", "goats", "tigers_turn", "shed", "killed", "chain_tiger", "chain_over")
"""What an observation says of each point. The turn, the shed and the kills are the same on all."""

TIGERS, GOATS, TIGERS_TURN, SHED, KILLED, CHAIN_TIGER, CHAIN_OVER = range(len(PLANES))


@dataclass(frozen=True, eq=False)
class ArraySymmetry:
    """For each point and each action, the one that takes its place. Any leading axes are kept."""

    points: NDArray[np.intp]
    actions: NDArray[np.intp]

    def observation(self, observation: NDArray[Any]) -> NDArray[Any]:
        return observation[..., self.points, :]

    def by_action(self, values: NDArray[Any]) -> NDArray[Any]:
        """For a mask, a policy, or whatever else has a value for each action."""
        return values[..., self.actions]

    def action(self, action: int | NDArray[Any]) -> Any:
        return np.argsort(self.actions)[action]


class Encoding:
    """An action is an index into `moves`. An observation is `int8`, of the `shape` given here."""

    def __init__(self, ruleset: NamedRuleset) -> None:
        self.ruleset = load_ruleset(ruleset)
        self.moves = tuple(_possible_moves(self.ruleset))
        self.shape = (len(self.ruleset.board.points), len(PLANES))
        self._actions = {move: action for action, move in enumerate(self.moves)}

    def action(self, move: Move | str) -> int:
        """Raises `InvalidMove`."""
        if isinstance(move, Move) and move in self._actions:
            return self._actions[move]
        ends = read_points(str(move), self.ruleset)
        for known, action in self._actions.items():
            if (known.origin, known.target) == ends:
                return action
        raise InvalidMove(f"{quote(str(move))} is never a move in {self.ruleset.id}.")

    def move(self, action: int) -> Move:
        """Raises `InvalidMove`."""
        if not isinstance(action, int | np.integer) or not 0 <= action < len(self.moves):
            raise InvalidMove(
                f"An action is a whole number from 0 to {len(self.moves) - 1}, not {action}."
            )
        return self.moves[action]

    def mask(self, game: Game | Position) -> NDArray[np.bool_]:
        """Which actions are legal."""
        mask = np.zeros(len(self.moves), np.bool_)
        mask[[self._actions[move] for move in game.legal_moves()]] = True
        return mask

    def observation(self, position: Position) -> NDArray[np.int8]:
        planes, index = np.zeros(self.shape, np.int8), self.ruleset.board.index
        planes[list(indices(position.tigers)), TIGERS] = 1
        planes[list(indices(position.goats)), GOATS] = 1
        for point, size in position.stack_sizes:
            planes[index[point], GOATS] = size
        planes[:, TIGERS_TURN] = position.turn is TIGER
        planes[:, SHED], planes[:, KILLED] = position.goats_in_shed, position.goats_killed
        if (jump := position.chain) and jump.killed:
            planes[index[jump.target], CHAIN_TIGER] = planes[index[jump.killed], CHAIN_OVER] = 1
        return planes

    @cached_property
    def symmetries(self) -> tuple[ArraySymmetry, ...]:
        """In the order of `engine.symmetry.symmetries`, so the identity is first."""
        return tuple(
            ArraySymmetry(
                _origins(symmetry.images),
                _origins(self._actions[symmetry.move(move)] for move in self.moves),
            )
            for symmetry in symmetries(self.ruleset)
        )


def _origins(images: Iterable[int]) -> NDArray[np.intp]:
    return np.argsort(list(images))


def _possible_moves(ruleset: Ruleset) -> Iterator[Move]:
    """Placements, slides, jumps and `STOP`, each kind in reading order."""
    names = ruleset.board.names
    if ruleset.shed:
        yield from (Move(None, name) for name in names)
    for origin, neighbours in zip(names, ruleset.board.neighbours, strict=True):
        yield from (Move(origin, names[target]) for target in indices(neighbours))
    for origin, jumps in zip(names, ruleset.jumps, strict=True):
        yield from (Move(origin, names[landing], names[over]) for over, landing in jumps)
    if ruleset.chains:
        yield STOP

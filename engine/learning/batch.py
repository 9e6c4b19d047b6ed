"""Many games of one ruleset, stepped together in compiled code."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.catalogue import BAGH_BAKRI
from engine.errors import IllegalMove, ImpossiblePosition, InvalidMove
from engine.learning import kernels
from engine.learning.encoding import Encoding
from engine.move import STOP, Move
from engine.position import Position
from engine.ruleset_files import NamedRuleset
from engine.search.encoding import decode_position, encode_move, encode_position, encode_ruleset
from engine.search.kernels.layout import Rules, State


class Batch:
    """`size` games by the whole rules, draws included. One that ends starts again at once."""

    def __init__(
        self, ruleset: NamedRuleset = BAGH_BAKRI, size: int = 1024, *, seed: int | None = None
    ) -> None:
        self.encoding, self.size = Encoding(ruleset), size
        ruleset, start = self.encoding.ruleset, Position.start(self.encoding.ruleset)
        if start.result:
            raise ImpossiblePosition(f"A game of {ruleset.id} is over at the start.")
        self._rules, self._start = encode_ruleset(ruleset), np.array(encode_position(start))
        self._move_of = np.array([encode_move(move, ruleset.board) for move in self.encoding.moves])
        self._slot_of, sets = _slots(self.encoding, self._rules[0])
        self._action_at = np.zeros(sets << 6, np.int64)
        self._action_at[self._slot_of] = range(len(self._slot_of))
        self._states = np.zeros((size, len(State._fields)), np.int64)
        # Rows whose length is a power of two would fight over the processor's cache.
        self._legal, self._scratch, self._keys = (
            np.zeros((rows, size + 8), np.int64) for rows in (sets, 4, ruleset.no_progress_plies)
        )
        self._quiet_plies = np.zeros(size, np.int64)
        self._random = np.random.default_rng(seed)
        self.reset()

    def reset(self, games: Any = slice(None)) -> None:
        """Start all games again, or those that a NumPy index picks."""
        self._states[games], self._quiet_plies[games] = self._start, 0
        kernels.find_moves(self._rules, self._states, self._scratch, self._legal)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Gives each mover's reward (1, 0 or -1), and which games ended.

        Raises `InvalidMove` or `IllegalMove`, and then changes nothing.
        """
        moves = self._move_of[self._checked(actions)]
        rewards, ended = np.zeros(self.size, np.int8), np.zeros(self.size, np.bool_)
        games = self._states, self._keys, self._quiet_plies
        kernels.play(self._rules, *games, moves, rewards, ended)
        self.reset(ended.nonzero())
        return rewards, ended

    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game."""
        masks = np.zeros((self.size, len(self.encoding.moves)), np.bool_)
        kernels.mark_legal(self._legal, self._action_at, masks)
        return masks

    def observations(self) -> NDArray[np.int8]:
        observations = np.zeros((self.size, *self.encoding.shape), np.int8)
        kernels.observe(self._rules, self._states, observations)
        return observations

    def tigers_turn(self) -> NDArray[np.bool_]:
        return np.array(self._states[:, State._fields.index("tigers_turn")], np.bool_)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        scratch = np.zeros((2, self.size), np.int64)
        kernels.pick_legal(self._legal, self._action_at, self._random.random(self.size), scratch)
        return np.asarray(scratch[0])

    def position(self, game: int) -> Position:
        return decode_position(State(*self._states[game].tolist()), self.encoding.ruleset)

    def _checked(self, given: ArrayLike) -> NDArray[np.int64]:
        actions = np.asarray(given)
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise InvalidMove(
                f"Give {self.size} whole numbers, not {actions.dtype} of shape {actions.shape}."
            )
        actions = actions.astype(np.int64, copy=False)
        if (game := kernels.first_illegal(self._legal, self._slot_of, actions)) >= 0:
            move = self.encoding.move(actions[game])
            raise IllegalMove(f"Game {game}: {move} is not legal in {self.position(game)}.")
        return actions


def _slots(encoding: Encoding, rules: Rules) -> tuple[NDArray[np.int64], int]:
    """Each action's slot (see `kernels`), and the number of sets."""
    index = encoding.ruleset.board.index
    directions = [
        *rules["steps"][: rules["step_directions"], :1].tolist(),
        *rules["jumps"][: rules["jump_directions"], :2].tolist(),
    ]

    def slot(move: Move) -> int:
        if move.origin is None:
            return kernels.STOPS << 6 if move == STOP else index[move.target]
        path = [index[point] for point in (move.origin, move.killed, move.target) if point]
        rising = sorted(path)
        direction = directions.index(np.diff(rising).tolist())
        return kernels.FIRST_STEPS + 2 * direction + (path != rising) << 6 | rising[-2]

    return np.array(list(map(slot, encoding.moves))), kernels.FIRST_STEPS + 2 * len(directions)

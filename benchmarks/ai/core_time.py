from time import process_time

from engine import Game, Move
from engine.search.levels import LEVELS
from engine.search.player import CONTEMPT, with_noise
from engine.search.searching import Limits, search


class CoreTimeSearch:
    """Level 8 without a solution, given time on a core instead of time on the clock.

    The time is spent as nodes, at the rate measured so far, so other programs can't tilt a result.
    """

    def __init__(self) -> None:
        self.nodes_a_ms = 2_000.0
        self.seed = 0

    def move(self, game: Game, time_ms: float) -> Move:
        started, nodes = process_time(), int(time_ms * self.nodes_a_ms)
        candidates = with_noise(game, game.legal_moves(), self.seed, LEVELS[-1].noise)
        found = search(game, Limits(nodes), candidates=candidates, contempt=CONTEMPT)
        if found.nodes >= nodes:
            rate = found.nodes / (process_time() - started) / 1e3
            self.nodes_a_ms += (rate - self.nodes_a_ms) / 10
        self.seed += 1
        return found.moves[0].move

"""A match against the peer, by search alone, in a tenth of the peer's time."""

from collections import Counter
from time import perf_counter

from benchmarks.ai import peer
from benchmarks.ai.games import drawn_openings, level, points, square_solution
from engine import GOAT, TIGER, Game, Move

OPENING_PLIES = 4


class Clocks:
    """Gives us, for each move, a tenth of the peer's mean time a move so far."""

    def __init__(self) -> None:
        self.seconds = {"peer": 0.0, "ours": 0.0}
        self.moves: Counter[str] = Counter()

    def mean_ms(self, who: str) -> float:
        return self.seconds[who] / self.moves[who] * 1e3

    def peer(self, game: Game) -> Move:
        board = peer.board_of(game)
        started = perf_counter()
        return self._charge("peer", started, peer.reply(game, board))

    def ours(self, game: Game) -> Move:
        started = perf_counter()
        # The rest of the tenth pays for setting the search up and for stopping it.
        player = level(8, self.moves["ours"], time_ms=0.09 * self.mean_ms("peer"))
        return self._charge("ours", started, player(game))

    def _charge(self, who: str, started: float, move: Move) -> Move:
        self.seconds[who] += perf_counter() - started
        self.moves[who] += 1
        return move


def run(games: int = 100) -> None:
    clocks, results = Clocks(), {GOAT: Counter[float](), TIGER: Counter[float]()}
    openings = drawn_openings(square_solution(), games // 2, OPENING_PLIES, seed=2)
    clocks.peer(openings[0])
    for opening in openings:
        for side, tally in results.items():
            tally[points(opening, side, clocks.ours, clocks.peer)] += 1
    for side, tally in results.items():
        print(f"As {side}s: {tally[1]} won, {tally[0.5]} drawn, {tally[0]} lost")
    total = results[GOAT] + results[TIGER]
    print(
        f"Match: {(total[1] + total[0.5] / 2) / total.total():.1%} of the points (target 80%), "
        f"{total[0]} lost (target 0). A move took the peer {clocks.mean_ms('peer'):.0f} ms "
        f"and us {clocks.mean_ms('ours'):.1f} ms."
    )

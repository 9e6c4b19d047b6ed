"""A match against the peer, by search alone, in a tenth of the peer's time."""

from collections import Counter
from time import process_time

from benchmarks.ai import peer
from benchmarks.ai.core_time import CoreTimeSearch
from benchmarks.ai.games import drawn_openings, points, square_solution
from engine import GOAT, TIGER, Game, Move

OPENING_PLIES = 4
SHARE = 0.095


class Clocks:
    """Holds our mean time a move under a tenth of the peer's, both as time on a core."""

    def __init__(self) -> None:
        self.ms = {"peer": 0.0, "ours": 0.0}
        self.moves: Counter[str] = Counter()
        self.search = CoreTimeSearch()

    def mean_ms(self, who: str) -> float:
        return self.ms[who] / self.moves[who]

    def peer(self, game: Game) -> Move:
        board, started = peer.board_of(game), process_time()
        move = peer.reply(game, board)
        self._charge("peer", started)
        return move

    def ours(self, game: Game) -> Move:
        started, share_ms = process_time(), SHARE * self.mean_ms("peer")
        unspent_ms = share_ms * (self.moves["ours"] + 1) - self.ms["ours"]
        move = self.search.move(game, max(share_ms / 2, min(share_ms, unspent_ms)))
        self._charge("ours", started)
        return move

    def _charge(self, who: str, started: float) -> None:
        self.ms[who] += (process_time() - started) * 1e3
        self.moves[who] += 1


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

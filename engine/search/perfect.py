"""Play from a solution."""

from engine.game import Game
from engine.move import Move
from engine.result import worst_last, worth
from engine.side import Side
from engine.solution import Solution, Value, values_in_game

WON, DRAWN, LOST = 1, 0, -1
# Enough for the last few placements, and quick enough for a move on a clock.
_DISTANCE_NODES = 2_000


def standing(value: Value, side: Side) -> int:
    return worth(value.winner, side)


def best_moves(game: Game, solution: Solution) -> list[Move]:
    """The moves that keep the position's value and, as far as the solution tells, do it best."""
    side = game.position.turn
    values = values_in_game(solution, game, _DISTANCE_NODES, keeping_only=True)
    games = {move: game.play(move) for move in values}
    for move, following in games.items():
        # A solution knows no history, but a move that ends the game has the value that it ends in.
        if following.result is not None:
            values[move] = Value(following.result.winner, 0)
    ranks = {
        move: worst_last(value.winner, value.plies, side, value.drawn_by_no_progress)
        for move, value in values.items()
    }
    best = min(ranks.values())
    moves = [move for move, rank in ranks.items() if rank == best]
    if standing(values[moves[0]], side) != DRAWN:
        return moves
    traps = [_ways_to_go_wrong(games[move], side, solution) for move in moves]
    return [move for move, count in zip(moves, traps, strict=True) if count == max(traps)]


def _ways_to_go_wrong(game: Game, side: Side, solution: Solution) -> int:
    """How many of the opponent's moves would hand this side a win."""
    if game.result is not None:
        return -1  # Worse than any move that plays on.
    if game.position.turn is side:
        return 0
    return sum(value.winner is side for value in solution.move_values(game.position).values())

"""Play from a solution."""

from engine.game import Game
from engine.move import Move
from engine.result import worth
from engine.side import Side
from engine.solution import Solution, Value

WON, DRAWN, LOST = 1, 0, -1


def standing(value: Value, side: Side) -> int:
    return worth(value.winner, side)


def best_moves(game: Game, solution: Solution) -> list[Move]:
    """The moves that keep the position's value and, as far as the solution tells, do it best."""
    side = game.position.turn
    values = solution.move_values(game.position)
    games = {move: game.play(move) for move in values}
    for move, following in games.items():
        # A solution knows no history, but a move that ends the game has the value that it ends in.
        if following.result is not None:
            values[move] = Value(following.result.winner, 0)
    best = max(standing(value, side) for value in values.values())
    moves = [move for move, value in values.items() if standing(value, side) == best]

    if best == DRAWN:
        merits = [_ways_to_go_wrong(games[move], side, solution) for move in moves]
    else:
        lengths = [plies for move in moves if (plies := values[move].plies) is not None]
        if len(lengths) < len(moves):
            return moves  # While goats are placed, every move makes progress.
        merits = [-best * plies for plies in lengths]
    return [move for move, merit in zip(moves, merits, strict=True) if merit == max(merits)]


def _ways_to_go_wrong(game: Game, side: Side, solution: Solution) -> int:
    """How many of the opponent's moves would hand this side a win."""
    if game.result is not None:
        return -1  # Worse than any move that plays on.
    if game.position.turn is side:
        return 0
    return sum(value.winner is side for value in solution.move_values(game.position).values())

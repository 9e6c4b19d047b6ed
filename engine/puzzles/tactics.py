"""What anyone can see on the board, without looking ahead."""

from collections.abc import Collection
from dataclasses import replace

from engine.move import Move
from engine.position import Position
from engine.side import GOAT, TIGER, Side

MOST_RIGHT_MOVES = 2


def kills_on_offer(position: Position) -> list[Move]:
    """The tigers' kills, as if it were their turn."""
    return [move for move in replace(position, turn=TIGER).legal_moves() if move.killed]


def gains(side: Side, before: Position, after: Position) -> bool:
    """Whether the side has something to show: the game, a kill, or one more tiger trapped."""
    if after.result is not None:
        return after.result.winner is side
    if side is TIGER:
        return after.goats_killed > before.goats_killed
    return len(after.trapped_tigers) > len(before.trapped_tigers)


def are_few(moves: Collection[Move], position: Position) -> bool:
    return 0 < len(moves) <= min(MOST_RIGHT_MOVES, len(position.legal_moves()) // 3)


def first_tries(position: Position) -> list[Move]:
    """What a beginner picks from: a win at once, a kill, or what offers the fewest kills."""
    following = {move: position.after(move) for move in position.legal_moves()}
    if wins := [move for move, after in following.items() if after.result]:
        return wins
    if position.turn is not GOAT:
        return [move for move in following if move.killed] or list(following)
    risks = {move: len(kills_on_offer(after)) for move, after in following.items()}
    return [move for move, risk in risks.items() if risk == min(risks.values())]


def are_obvious(moves: Collection[Move], position: Position) -> bool:
    """Whether one gains at once, or they are over a quarter of what a beginner picks from."""
    if any(gains(position.turn, position, position.after(move)) for move in moves):
        return True
    tries = first_tries(position)
    return 4 * len({*tries} & {*moves}) > len(tries)

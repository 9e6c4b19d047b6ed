"""Counts move sequences, to compare one move generator with another."""

from engine.position import Position


def perft(position: Position, depth: int) -> int:
    """Count the move sequences of this length, ignoring draws: a check on move generation."""
    if depth <= 0:
        return 1
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.after(move), depth - 1) for move in moves)

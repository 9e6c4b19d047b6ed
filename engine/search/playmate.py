"""Level 0, which helps a child to win.

Its goats move at random. For tigers that is not weak enough: a beginner seldom traps those that
wander, and the game ends drawn. So they go where a careful goat's reply is likely to shut them in.
"""

from fractions import Fraction

from engine.board import indices
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.side import GOAT

_ODDS_AGAINST_CLOSING_A_GAP = 10


def gentle_move(game: Game, shuffled: list[Move], *, is_hungry: bool) -> Move:
    """The first of the legal moves that suit it best."""
    if game.position.turn is GOAT:
        return shuffled[0]

    def reluctance(move: Move) -> tuple[bool, bool, Fraction]:
        after = game.position.after(move)
        return bool(move.killed) is not is_hungry, str(after) in game.earlier, -_trap_chance(after)

    return min(shuffled, key=reluctance)


def _trap_chance(position: Position) -> Fraction:
    """Roughly, over the goats' replies that offer no kill."""
    replies = [_gaps(position.after(move)) for move in position.legal_moves()]
    careful = [gaps for gaps, can_kill in replies if not can_kill]
    chances = (Fraction(1, _ODDS_AGAINST_CLOSING_A_GAP**gaps) for gaps in careful)
    return sum(chances, Fraction()) / max(1, len(careful))


def _gaps(position: Position) -> tuple[int, bool]:
    """How many points the goats must still fill to trap the tigers, and whether one can kill."""
    ruleset, empty, gaps, can_kill = position.ruleset, position.empty, 0, False
    for tiger in indices(position.tigers):
        gaps |= ruleset.board.neighbours[tiger] & empty
        for over, landing in ruleset.jumps[tiger]:
            if empty >> landing & 1 and not position.tigers >> over & 1:
                gaps |= 1 << landing
                can_kill |= bool(position.goats >> over & 1)
    return gaps.bit_count(), can_kill

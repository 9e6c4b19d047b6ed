"""Finds the positions of a game in which a move could lose value, and how hard each was."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine import Game, Move, Position
from engine.fair_play.evidence import LADDER, Decision
from engine.search.perfect import best_moves, standing
from engine.search.player import choose_move
from engine.search.scores import winning_chances
from engine.search.searching import score_moves
from engine.solution import DamagedSolution, Solution

# A longer game is mostly shuffling.
PLIES = 80
# Without a solution, a move loses value if a search of this size sees its chances fall so far.
_NODES = 100_000
_CHANCES_LOST = 0.15


def find_decisions(
    start: Position, moves: Sequence[Move | str], solution: Solution | None, after_ply: int = 0
) -> Iterator[Decision]:
    """A position that comes again is no new evidence, and is left out."""
    game, seen = Game(start), set()
    for ply, move in enumerate(moves[:PLIES], start=1):
        position, game = game.position, game.play(move)
        is_new = ply > after_ply and position not in seen
        if is_new and (decision := decide(position, game.moves[-1], ply, solution)):
            yield decision
        seen.add(position)
        if game.result is not None:
            return


def decide(position: Position, move: Move, ply: int, solution: Solution | None) -> Decision | None:
    """None where no move loses value."""
    keeping, exact = _keeping_moves(position, solution)
    legal = len(position.legal_moves())
    if len(keeping) == legal:
        return None
    sharpest = best_moves(Game(position), solution) if solution and exact else keeping
    answers = (choose_move(Game(position), level, seed=ply).move for level in LADDER)
    return Decision(
        ply=ply,
        side=position.turn.value,
        position=str(position),
        move=str(move),
        kept=move in keeping,
        keeping_moves=len(keeping),
        legal_moves=legal,
        hardness=sum(answer not in keeping for answer in answers),
        exact=exact,
        sharpest=move in sharpest,
        sharpest_moves=len(sharpest),
    )


def _keeping_moves(position: Position, solution: Solution | None) -> tuple[set[Move], bool]:
    if solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            values = solution.move_values(position)
            worths = {move: standing(value, position.turn) for move, value in values.items()}
            best = max(worths.values())
            return {move for move, worth in worths.items() if worth == best}, True
    scored = score_moves(Game(position), nodes=_NODES)
    floor = winning_chances(scored[0].score) - _CHANCES_LOST
    return {each.move for each in scored if winning_chances(each.score) >= floor}, False

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

from engine import Move, Position
from rooms.core.api.paging import rows_after
from rooms.core.callers import User
from rooms.play.games.board import position_of
from rooms.play.games.models import Game
from rooms.study.explorer.pages import counts_at
from rooms.study.explorer.steps import (
    NO_MOVE,
    Step,
    digest_of,
    move_number,
    path_of,
    plies_to_search,
    steps_of,
)

OWN_GAMES = 1_000


@dataclass
class Tally:
    """`results` are in the order of `WINNERS`. `moves` all mirror each other."""

    results: list[int] = field(default_factory=lambda: [0, 0, 0])
    moves: list[Move] = field(default_factory=list)

    @property
    def games(self) -> int:
        return sum(self.results)


def explore(position: Position, player: User | None = None) -> tuple[Tally, list[Tally]]:
    """The games that reached the position, and the moves made in it, the most played first."""
    counts = _own_counts(position, player) if player else counts_at(digest_of(position))
    reached, by_move = Tally(), defaultdict[int, Tally](Tally)
    for step, count in counts.items():
        if step.is_arrival:
            reached.results[step.winner] += count
        if step.move != NO_MOVE:
            by_move[step.move].results[step.winner] += count
    for move in sorted(position.legal_moves(), key=str):
        by_move[move_number(position, move)].moves.append(move)
    played = [tally for tally in by_move.values() if tally.games and tally.moves]
    return reached, sorted(played, key=lambda tally: (-tally.games, str(tally.moves[0])))


def _own_counts(position: Position, player: User) -> Mapping[Step, int]:
    """Nothing is stored for each player: the few games whose trails fit are played again."""
    indexed = (
        Game.objects.filter(ruleset=position.ruleset.id, trail__isnull=False)
        .exclude(trail__marks=b"")  # Those against bots, which must not use up `OWN_GAMES`.
        .select_related("trail")
        .only("created_at", "ruleset", "start_position", "move_text", "winner", "trail__marks")
    )
    sides = [indexed.filter(goat_user=player), indexed.filter(tiger_user=player)]
    digest, counts = digest_of(position), Counter[Step]()
    for game in rows_after(sides, None, OWN_GAMES):
        if plies := plies_to_search(bytes(game.trail.marks), position):
            path = islice(
                path_of(position_of(game.ruleset, game.start_position), game.moves), plies
            )
            here = [(stood, move) for stood, move in path if digest_of(stood) == digest]
            counts.update(steps_of(here, game.winner))
    return counts

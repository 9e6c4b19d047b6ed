"""One plain sentence about a move. It says only what the board and the lines show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from engine.move import Move
from engine.outcome import worth
from engine.position import Position
from engine.result import Reason, Result
from engine.review.judging import Judgement, plies_given_away
from engine.review.options import Option
from engine.side import GOAT, TIGER

_OUTCOMES = {1: "a win", 0: "a draw", -1: "a loss"}
_ENDINGS = {
    Reason.GOATS_KILLED: "kills the last goat needed, and wins",
    Reason.TIGERS_TRAPPED: "traps every tiger, and wins",
    Reason.GOATS_TRAPPED: "leaves the goats without a move, and wins",
    Reason.REPETITION: "draws by repetition",
    Reason.NO_PROGRESS: "draws, after too long without a placement or a kill",
}


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that was played, beside the best one. `result` is set if it ended the game."""

    position: Position
    played: Option
    best: Option
    line: tuple[Move, ...]
    best_line: tuple[Move, ...]
    judgement: Judgement
    is_forced: bool
    result: Result | None
    exact: bool


def explain(choice: Choice) -> str:
    move, best, side = choice.played.move, choice.best.move, choice.position.turn
    if choice.result is not None:
        ending = f"{move} {_ENDINGS[choice.result.reason]}"
        was_winning = choice.result.winner is None and choice.best.outcome is side
        return f"{ending}, although the {side}s could win." if was_winning else f"{ending}."
    if choice.is_forced:
        return f"{move} is the only move."
    if choice.judgement.is_fault:
        cause = _goats_fault(choice) if side is GOAT else _tigers_fault(choice)
        return f"{move} {_joined(cause, _cost(choice))}; {best} was best."
    merit = f"{move} {_joined(_deed(choice.position, move), _standing(choice))}"
    return f"{merit}." if choice.judgement is Judgement.BEST else f"{merit}; {best} was best."


def _joined(first: str | None, second: str) -> str:
    return f"{first}, and {second}" if first else second


def _deed(position: Position, move: Move) -> str | None:
    after = position.after(move)
    if move.killed:
        return f"kills the goat on {move.killed}"
    if position.turn is GOAT and (trapped := _newly_trapped(position, after)):
        return f"traps the tiger on {trapped}"
    threatened_before, threatened = _threatened(position), _threatened(after)
    if position.turn is TIGER and (new := threatened - threatened_before):
        return f"threatens the goat on {min(new)}"
    if position.turn is GOAT and threatened_before and not threatened:
        return f"saves the goat on {min(threatened_before)}"
    return None


def _standing(choice: Choice) -> str:
    played = choice.played
    if played.outcome is None:
        return "is the strongest move found" if choice.judgement is Judgement.BEST else "is sound"
    gain = worth(played.outcome, choice.position.turn)
    if gain == 0:
        return "holds the draw"
    if played.plies is None:
        return "keeps the win" if gain > 0 else "does what it can in a lost position"
    return f"{'wins' if gain > 0 else 'loses'} in {played.plies} plies with best play"


def _cost(choice: Choice) -> str:
    side, played, best = choice.position.turn, choice.played, choice.best
    before, after = worth(best.outcome, side), worth(played.outcome, side)
    if after < before:
        if choice.exact:
            return f"turns {_OUTCOMES[before]} into {_OUTCOMES[after]}"
        return "loses by force" if after < 0 else "lets a forced win slip"
    if plies := plies_given_away(played, best):
        return f"makes the win {plies} plies longer" if after > 0 else f"loses {plies} plies sooner"
    if not choice.exact:
        return f"worsens the {side}s' chances"
    harder = {
        1: "the win harder",
        0: "the draw harder to hold",
        -1: f"the {side.opponent}s' win easier",
    }
    return f"makes {harder[after]}"


def _goats_fault(choice: Choice) -> str | None:
    position, line = choice.position, choice.line
    if _wins_at_once(choice):
        return "misses the chance to trap every tiger"
    kills = [(index, move) for index, move in enumerate(line) if move.killed]
    if kills and kills[0][0] == 1:
        return f"leaves the goat on {line[1].killed} open to {line[1]}"
    if len(kills) > _kills(choice.best_line):
        index, kill = kills[0]
        return f"loses a goat to {kill} after {' '.join(map(str, line[1:index]))}"
    if freed := _newly_trapped(position.after(line[0]), position):
        return f"frees the tiger on {freed}"
    return None


def _tigers_fault(choice: Choice) -> str | None:
    position, line, best = choice.position, choice.line, choice.best.move
    if best.killed and not line[0].killed:
        return f"spares the goat on {best.killed}"
    positions = list(accumulate(line, Position.after, initial=position))
    if trapped := _newly_trapped(position, positions[-1]):
        since = max(ply for ply, seen in enumerate(positions) if trapped not in seen.trapped_tigers)
        if since:
            moves = " ".join(map(str, line[1 : since + 1]))
            return f"lets the tiger on {trapped} be trapped after {moves}"
    if _kills(choice.best_line) > _kills(line):
        return f"misses a way to kill {'another' if line[0].killed else 'a'} goat"
    return None


def _wins_at_once(choice: Choice) -> bool:
    result = choice.position.after(choice.best.move).result
    return result is not None and result.winner is choice.position.turn


def _kills(line: Sequence[Move]) -> int:
    return sum(move.killed is not None for move in line)


def _newly_trapped(before: Position, after: Position) -> str | None:
    return min(set(after.trapped_tigers) - set(before.trapped_tigers), default=None)


def _threatened(position: Position) -> set[str]:
    """The goats that tigers could kill if it were their turn."""
    tigers_turn = replace(position, turn=TIGER)
    return {move.killed for move in tigers_turn.legal_moves() if move.killed}

"""One plain sentence about a move. It says only what the board and the lines show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from engine.move import Move
from engine.position import Position
from engine.result import Result, worth
from engine.review.judgement import Judgement
from engine.review.judging import plies_given_away
from engine.review.options import Option
from engine.sentences import Params
from engine.side import GOAT, TIGER

_OUTCOMES = {1: "win", 0: "draw", -1: "loss"}

Remark = tuple[str, Params]
"""A comment's code or a part of it, with its parameters."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that was played, beside the best one. `result` is set if it ended the game.

    `exact` is said of the outcomes, and `is_proven` of the judgement.
    """

    position: Position
    played: Option
    best: Option
    line: tuple[Move, ...]
    best_line: tuple[Move, ...]
    judgement: Judgement
    is_forced: bool
    result: Result | None
    exact: bool
    is_proven: bool


def explain(choice: Choice) -> Remark:
    """The comment, as a code in `COMMENTS` and its parameters."""
    side = choice.position.turn
    move, best = {"move": str(choice.played.move)}, {"best": str(choice.best.move)}
    if choice.result is not None:
        ending = str(choice.result.reason)
        was_winning = choice.result.winner is None and choice.best.outcome_in_time is side
        return f"{ending}.{side}s_could_win" if was_winning else ending, move
    if choice.is_forced:
        return "only_move", move
    if choice.played.drawn_by_no_progress:
        return f"too_slow.{choice.played.outcome}s", move
    if choice.judgement.is_fault:
        cause = _goats_fault(choice) if side is GOAT else _tigers_fault(choice)
        return _joined(("fault", move | best), cause, _cost(choice))
    verdict = ("best", move) if choice.judgement is Judgement.BEST else ("good", move | best)
    return _joined(verdict, _deed(choice.position, choice.played.move), _prospect(choice))


def _joined(*parts: Remark | None) -> Remark:
    present = [part for part in parts if part]
    params = {name: value for _, given in present for name, value in given.items()}
    return ".".join(code for code, _ in present), params


def _deed(position: Position, move: Move) -> Remark | None:
    after = position.after(move)
    if move.killed:
        return "kills", {"point": move.killed}
    if position.turn is GOAT and (trapped := _newly_trapped(position, after)):
        return "traps", {"point": trapped}
    threatened_before, threatened = _threatened(position), _threatened(after)
    if position.turn is TIGER and (new := threatened - threatened_before):
        return "threatens", {"point": min(new)}
    if position.turn is GOAT and threatened_before and not threatened:
        return "saves", {"point": min(threatened_before)}
    return None


def _prospect(choice: Choice) -> Remark:
    played = choice.played
    if played.outcome is None:
        return "strongest" if choice.judgement is Judgement.BEST else "sound", {}
    gain = worth(played.outcome, choice.position.turn)
    if gain == 0:
        return "holds_draw", {}
    if played.plies is None:
        return "keeps_win" if gain > 0 else "resists", {}
    return "wins_in" if gain > 0 else "loses_in", {"count": played.plies}


def _cost(choice: Choice) -> Remark:
    side, played, best = choice.position.turn, choice.played, choice.best
    before, after = worth(best.outcome_in_time, side), worth(played.outcome, side)
    if after < before:
        if choice.exact:
            return f"{_OUTCOMES[before]}_to_{_OUTCOMES[after]}", {}
        return "loses_by_force" if after < 0 else "win_slips", {}
    if plies := plies_given_away(played, best):
        return "win_longer" if after > 0 else "loses_sooner", {"count": plies}
    if not choice.exact:
        return f"{side}s_chances_worse", {}
    return {1: "win_harder", 0: "draw_harder", -1: f"{side.opponent}s_win_easier"}[after], {}


def _goats_fault(choice: Choice) -> Remark | None:
    position, line = choice.position, choice.line
    if _wins_at_once(choice):
        return "misses_trap", {}
    if len(line) > 1 and line[1].killed:
        return "exposes_goat", {"point": line[1].killed, "kill": str(line[1])}
    if _kills(line) > _kills(choice.best_line):
        index = next(index for index, move in enumerate(line) if move.killed)
        return "loses_goat", {"kill": str(line[index]), "line": " ".join(map(str, line[1:index]))}
    if freed := _newly_trapped(position.after(line[0]), position):
        return "frees_tiger", {"point": freed}
    return None


def _tigers_fault(choice: Choice) -> Remark | None:
    position, line, best = choice.position, choice.line, choice.best.move
    if best.killed and not line[0].killed:
        return "spares_goat", {"point": best.killed}
    positions = list(accumulate(line, Position.after, initial=position))
    if trapped := _newly_trapped(position, positions[-1]):
        since = max(ply for ply, seen in enumerate(positions) if trapped not in seen.trapped_tigers)
        if since:
            moves = " ".join(map(str, line[1 : since + 1]))
            return "allows_trap", {"point": trapped, "line": moves}
    if _kills(choice.best_line) > _kills(line):
        return "misses_another_kill" if line[0].killed else "misses_kill", {}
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
    tigers_turn = replace(position, turn=TIGER, chain=None)
    return {move.killed for move in tigers_turn.legal_moves() if move.killed}

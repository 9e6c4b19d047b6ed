"""Works out how a recorded game ended, from its board and from what the record claims."""

import re
from collections.abc import Sequence

from engine.errors import EngineError, quote
from engine.position import Position
from engine.records.baghchal import baghchal_draw_ply
from engine.records.record import ABORTED, DRAW, UNFINISHED, UNKNOWN, WINNERS, Ending
from engine.result import Reason, Result

_REASON = re.compile(r"[a-z][a-z_]{0,23}")
# Words that chess programs put in the Termination tag.
_SYNONYMS = {
    "normal": "",
    "unterminated": "",
    "time_forfeit": "timeout",
    "abandoned": "abandonment",
}


def read_score(text: str) -> str:
    score = re.sub("\u00bd|0\\.5", "1/2", "".join(text.split())) or UNFINISHED
    if score != UNFINISHED and score not in WINNERS:
        raise EngineError(
            f"{quote(text)} is not a result. Write 1-0 (goats won), 0-1 (tigers won), {DRAW} or *."
        )
    return score


def find_ending(
    positions: Sequence[Position],
    ruled: Result | None,
    score: str,
    termination: str,
    baghchal: bool,
) -> Ending | None:
    """`ruled` is the rules' verdict. `baghchal` records also end by that package's repetitions."""
    reason = "_".join(termination.lower().replace("-", " ").split())
    reason = _SYNONYMS.get(reason, reason)
    if reason and not _REASON.fullmatch(reason):
        raise EngineError(f"{quote(termination)} is not a Termination, such as resignation.")

    if ruled is not None:
        if WINNERS.get(score, ruled.winner) is not ruled.winner or reason not in ("", ruled.reason):
            verdict = f"a win for the {ruled.winner}s" if ruled.winner else "a draw"
            claim = f"{score} ({reason})" if reason else score
            raise EngineError(f"The moves end in {verdict} ({ruled.reason}), not in {claim}.")
        return Ending(ruled.winner, ruled.reason)

    may_be_repetition = reason == Reason.REPETITION or (baghchal and not reason)
    if may_be_repetition and score in (DRAW, UNFINISHED) and _ends_in_repetition(positions):
        return Ending(None, Reason.REPETITION)
    if reason in tuple(Reason):
        raise EngineError(f"The moves do not end the game by {reason}. Are some missing?")
    if reason in (ABORTED, "agreement"):
        if WINNERS.get(score) is not None:
            raise EngineError(f"A game that ends as {reason} has no winner, so it is not {score}.")
        return Ending(None, reason)
    if score == UNFINISHED:
        if reason:
            raise EngineError(f"The game ended by {reason}, but the record gives no result.")
        return None
    if reason == "resignation" and score == DRAW:
        raise EngineError("A resignation has a winner, so it is not a draw.")
    return Ending(WINNERS[score], reason or UNKNOWN)


def _ends_in_repetition(positions: Sequence[Position]) -> bool:
    return baghchal_draw_ply(positions) == len(positions) - 1

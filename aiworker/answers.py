"""The answer to each kind of job. Celery's tasks and the embedded server both come here."""

import logging
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from aiworker.jobs import InvalidJob, Job, Reply, read_game, read_integer, read_moves
from engine import EngineError, Side, analysis
from engine.data_folder import data_folder
from engine.fair_play import decisions
from engine.puzzles.mistakes import puzzle_from
from engine.review import review_game
from engine.review.steps import review_step
from engine.search import player
from engine.search.levels import get_level
from engine.solution import Solutions

logger = logging.getLogger(__name__)

LONGEST_ANALYSIS_MS = 30_000
REVIEW_STEP_SECONDS = 0.2
DECISION_STEP_PLIES = 4
# While moves queue up, each thinks for so little that all of them are made within this time.
ROUND_MS = 2_000
SHORTEST_THOUGHT_MS = 20


def choose_move(job: Job) -> Reply:
    game, level = read_game(job), get_level(read_integer(job, "ai_level"))
    started = time.perf_counter()
    choice = player.choose_move(
        game,
        level.ai_level,
        seed=read_integer(job, "seed", 0),
        time_ms=read_integer(job, "time_ms", player.SAFETY_STOP_MS),
        solution=solutions().find(game.position.ruleset) if level.uses_solution else None,
    )
    thought_ms = round((time.perf_counter() - started) * 1000)
    return {"move": str(choice.move), "exact": choice.exact, "thought_ms": thought_ms}


def analyse(job: Job) -> Reply:
    game = read_game(job)
    time_ms = min(read_integer(job, "time_ms", analysis.ANALYSIS_MS), LONGEST_ANALYSIS_MS)
    solution = solutions().find(game.position.ruleset)
    return analysis.analyse(game, solution=solution, time_ms=time_ms).to_data()


def review(job: Job) -> Reply:
    """The whole review or, if the job has `progress`, its next step."""
    start, moves, winner = read_game(job).position, read_moves(job), job.get("winner")
    if winner not in (None, *Side):
        raise InvalidJob("The job's winner must be goat, tiger or null.")
    solution, winner = solutions().find(start.ruleset), Side(winner) if winner else None
    if (progress := job.get("progress")) is None:
        return review_game(start, moves, solution=solution, winner=winner).to_data()
    if not isinstance(progress, dict):
        raise InvalidJob("The job's progress must be an object.")
    return review_step(
        start, moves, progress, seconds=REVIEW_STEP_SECONDS, solution=solution, winner=winner
    )


def find_decisions(job: Job) -> Reply:
    """Those of the next few plies, so that nothing else waits for a whole game."""
    start, moves = read_game(job).position, read_moves(job)[: decisions.PLIES]
    after_ply, solution = read_integer(job, "after_ply", 0), solutions().find(start.ruleset)
    ply = after_ply + DECISION_STEP_PLIES
    found = decisions.find_decisions(start, moves[:ply], solution, after_ply)
    return {"decisions": [each._asdict() for each in found], "ply": ply, "done": ply >= len(moves)}


def make_puzzles(job: Job) -> Reply:
    """One for each blunder, or null where the move turns out to spoil nothing."""
    blunders = job.get("blunders")
    if not isinstance(blunders, list) or not all(isinstance(each, dict) for each in blunders):
        raise InvalidJob("The job's blunders must be a list of objects.")
    puzzles = []
    for blunder in blunders:
        position = read_game({**job, "position": blunder.get("position")}).position
        move = position.parse_move(str(blunder.get("move")))
        puzzle = puzzle_from(position, move, solutions().find(position.ruleset))
        puzzles.append(puzzle and puzzle.to_data())
    return {"puzzles": puzzles}


_HANDLERS: dict[str, Callable[[Job], Reply]] = {
    "aiworker.choose_move": choose_move,
    "aiworker.analyse": analyse,
    "aiworker.review": review,
    "aiworker.find_decisions": find_decisions,
    "aiworker.make_puzzles": make_puzzles,
}


def answer(task: str, job: Job) -> Reply:
    """There always is one: `{"error": message}` if the job fails."""
    started = time.perf_counter()
    try:
        if not isinstance(job, dict):
            raise InvalidJob("A job must be a JSON object.")
        return _HANDLERS[task](job)
    except EngineError as error:
        logger.warning("%s refused a job: %s", task, error)
        return {"error": str(error)}
    except Exception:
        logger.exception("%s failed.", task)
        return {"error": "The AI service failed. Its log has the cause."}
    finally:
        duration_ms = round((time.perf_counter() - started) * 1000, 1)
        logger.info("job", extra={"fields": {"duration_ms": duration_ms}})


def hurried(job: Job, *, others_waiting: int, waited_seconds: float) -> Job:
    """A move's job, with its share of what is left of the round. Unchanged if nobody waits."""
    if not others_waiting:
        return job
    left_ms = ROUND_MS - max(0, round(waited_seconds * 1000))
    share_ms = max(SHORTEST_THOUGHT_MS, left_ms // (others_waiting + 1))
    return job | {"time_ms": min(job.get("time_ms") or share_ms, share_ms)}


def solutions() -> Solutions:
    """The solutions in the data folder, shared by all of this process's jobs."""
    return _solutions_in(data_folder())


@cache
def _solutions_in(folder: Path) -> Solutions:
    return Solutions(folder)

from aiworker.app import job_task
from aiworker.jobs import InvalidJob, Job, Reply, read_game
from aiworker.solutions import solutions
from engine import Side
from engine.review import review_game


@job_task("aiworker.review", queue="analysis")
def review(job: Job) -> Reply:
    """Takes the game's `ruleset`, its start as `position`, its `moves` and any `winner`."""
    start, moves, winner = read_game(job).position, job.get("moves"), job.get("winner")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InvalidJob("The job's moves must be a list of moves.")
    if winner not in (None, *Side):
        raise InvalidJob("The job's winner must be goat, tiger or null.")
    solution = solutions().find(start.ruleset)
    return review_game(
        start, moves, solution=solution, winner=Side(winner) if winner else None
    ).to_data()

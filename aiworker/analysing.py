from aiworker.app import job_task
from aiworker.jobs import Job, Reply, read_game, read_integer
from aiworker.solutions import solutions
from engine import analysis

LONGEST_ANALYSIS_MS = 30_000


@job_task("aiworker.analyse", queue="analysis")
def analyse(job: Job) -> Reply:
    game = read_game(job)
    time_ms = min(read_integer(job, "time_ms", analysis.ANALYSIS_MS), LONGEST_ANALYSIS_MS)
    solution = solutions().find(game.position.ruleset)
    return analysis.analyse(game, solution=solution, time_ms=time_ms).to_data()

from aiworker.app import job_task
from aiworker.jobs import Job, Reply, read_game, read_integer
from aiworker.solutions import solutions
from engine.search import player
from engine.search.levels import get_level


@job_task("aiworker.choose_move", queue="ai")
def choose_move(job: Job) -> Reply:
    game, level = read_game(job), get_level(read_integer(job, "ai_level"))
    choice = player.choose_move(
        game,
        level.ai_level,
        seed=read_integer(job, "seed", 0),
        time_ms=read_integer(job, "time_ms", player.SAFETY_STOP_MS),
        solution=solutions().find(game.position.ruleset) if level.uses_solution else None,
    )
    return {"move": str(choice.move), "exact": choice.exact}
